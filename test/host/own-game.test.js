import assert from "node:assert/strict"
import { cpSync } from "node:fs"
import { test } from "node:test"
import { buildAndLoad, copyProject, save } from "../support/project.js"

// The fixture is a game as users have written one. A change that it needs would break theirs.
test("Moles, a game with only text, builds and plays", async t => {
    const folder = copyProject(t, "dist", "test/support")
    cpSync("test/host/fixtures/moles", `${folder}/src/games/moles`, { recursive: true })
    save(folder, { "src/games/list.json": '["qbert", "arcade", "shooter", "bomb", "moles"]' })
    const { startGame } = await buildAndLoad(folder)
    const board = await startGame("5g")
    const hole = board.screen.lines[11].match(/\(..\)/g).indexOf("(oo)")
    await board.send("asd"[hole], 10_000)
    assert.match(board.screen.text, /GAME OVER[^]*SCORE 10/)
})
