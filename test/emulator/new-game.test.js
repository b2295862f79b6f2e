import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { resolve } from "node:path"
import { test } from "node:test"
import { toRgb565 } from "../models/tft.js"
import { copyProject, newGame, nodeIn } from "../support/project.js"
import { absent } from "./cabinet.js"
import { EmulatedHandheld, ORANGE } from "./handheld.js"
import { writeUf2 } from "./pico.js"

const SKY = toRgb565(0x102048)
const CELL_WIDTH = 32

test("the game that npm run new-game makes plays on the handheld", { skip: absent }, t => {
    const cwd = copyProject(t)
    const runtime = resolve(process.env.PICO_RUNTIME)
    newGame(cwd, "gems")
    nodeIn(cwd, "host/build/build.js")
    nodeIn(cwd, "dist/board/bundle.js", "--board", "qbert_pico_lcd", "--runtime", runtime)
    const flash = writeUf2(readFileSync(`${cwd}/images/qbert_pico_lcd.uf2`))
    const board = new EmulatedHandheld({ flash }).boot()

    // The last game is two rows up from the first, past the high scores.
    board.tap("Up Up A", 400)
    board.run(400)
    assert.equal(board.pixels[0], SKY)
    const basket = board.pixels.indexOf(ORANGE)
    board.tap("Left", 300)
    assert.equal(board.pixels.indexOf(ORANGE), basket - CELL_WIDTH)
    assert.deepEqual(board.tft.faults, [])
})
