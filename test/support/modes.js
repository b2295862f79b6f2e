import assert from "node:assert/strict"
import { Mode } from "../../src/shell/mode.ts"
import { powerUp } from "./cabinet.js"
import { KEYS } from "./bomb.js"
import { score } from "./scores.js"

/** By then nothing is left of the keys that led to a mode. */
const SETTLED = 1200

const WAYS_IN = {
    Title: () => {},
    Demo: board => board.advance(20_000),
    // With the cursor on the bomb there is no demo, which would take longer to run.
    Resting: board => board.send("4", 900_000),
    Playing: board => board.send("2g"),
    Paused: board => board.send("2gp"),
    Asking: board => board.send("2gm"),
    async Alarm(board) {
        await board.send(`4${KEYS.down}${KEYS.left}${KEYS.left}g`)
        await board.send("\t\t\t\r")
    },
    Over: board => score(board, 1),
    Signing: board => score(board, 1).then(() => board.send("\r")),
    Scores: board => board.send("h"),
    Off: board => board.send(" "),
}

export const modeOf = board => Mode[board.client.state.mode]

/** A simulator in the mode of that name. */
export async function inMode(name, options) {
    const board = await powerUp(options)
    await WAYS_IN[name](board)
    await board.advance(SETTLED)
    assert.equal(modeOf(board), name)
    return board
}
