import assert from "node:assert/strict"
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { powerUp } from "../support/cabinet.js"
import { score } from "../support/scores.js"
import { SimulatedPort } from "../support/simulated-port.js"
import { plugIn, qbert } from "./pty.js"
import { inTmux, QBERT, scratchFolder } from "./tmux.js"

async function boardWithScore(t) {
    const played = await powerUp()
    await score(played, 2)
    const board = new SimulatedPort()
    board.cabinet = played.cabinet
    return (await plugIn(t, await board.boot())).path
}

test("qbert scores --port lists a board's scores, and its reset lasts against an old copy", async t => {
    const port = await boardWithScore(t)
    const env = { XDG_DATA_HOME: scratchFolder(t) }
    const list = async () => (await qbert(["scores", "--port", port], { env })).output
    assert.match(await list(), /^High scores on the board[^]*1\. --- +20\n/)

    const terminal = inTmux(t, `${QBERT} scores --reset --port ${port}`)
    await terminal.shows(/Erase every high score on the board[^]*\[y\/N\]/)
    terminal.keys("y", "Enter")
    await terminal.shows(/The high scores are erased/)
    await terminal.ends(0)

    assert.match(await list(), /^High scores on the board.*(\n\n.+\n +No scores yet)+\n$/)
})

test("a window that is open during a reset empties its table", async t => {
    const home = scratchFolder(t)
    mkdirSync(join(home, "devicescript-qbert"))
    copyFileSync("test/host/fixtures/journal-2.txt", join(home, "devicescript-qbert/scores.txt"))
    const window = inTmux(t, QBERT, { home })
    await window.shows(/High scores/)
    window.keys("h")
    await window.shows(/ 1\. \S{3} +\d/)
    await inTmux(t, `echo y | ${QBERT} scores --reset`, { home }).ends(0)
    await window.shows(/ 1\. \.{12}/)
})

test("a board whose scores cannot be copied is not cleared for a new runtime", async t => {
    const home = scratchFolder(t)
    mkdirSync(join(home, "devicescript-qbert"))
    writeFileSync(join(home, "devicescript-qbert/boards"), "")
    const port = await boardWithScore(t)
    const args = ["flash", "--board", "qbert_pico", "--port", port, "--runtime", join(home, "none")]
    const { status, output } = await qbert(args, { env: { XDG_DATA_HOME: home } })
    assert.match(output, /^qbert: Not saved .*A new runtime erases the board's scores.*\n$/)
    assert.equal(status, 1)
})
