import assert from "node:assert/strict"
import { Mode } from "../../src/shell/mode.ts"
import { KEYS } from "./bomb.js"
import { advanceUntil, powerUp } from "./cabinet.js"
import { score } from "./scores.js"
import { solution } from "./shooter.js"

/** By then nothing is left of the keys that led to a mode. */
const SETTLED = 1200
/** These modes come by themselves, and any press would end them. */
const WAITED_FOR = ["Demo", "Resting", "Alarm"]

export const modeOf = board => Mode[board.client.state.mode]

const typing = keys => board => board.send(keys)

async function endGameForTwo(board) {
    await board.send(`2${KEYS.right}g`, 1500)
    await advanceUntil(board, () => modeOf(board) === "Over" || board.type("s"), 200_000, 400)
    await board.advance(SETTLED)
}

/** A place is named for its mode, and after a comma for what is special about it. */
const WAYS_IN = {
    Title: typing(""),
    "Title, on the scores": typing(KEYS.up + KEYS.up),
    Demo: typing(""),
    // With the cursor on the bomb there is no demo, which would take longer to run.
    Resting: typing("4"),
    Playing: typing("2g"),
    "Playing, classic": typing("gs"),
    "Playing, the shooter": typing("3g"),
    async "Playing, a map cleared"(board) {
        await board.send("3g")
        for (const key of solution(board.screen)) await board.send(key)
    },
    "Playing, the bomb": typing("4g"),
    Paused: typing("2gp"),
    Asking: typing("2gm"),
    "Asking, the shooter": typing("3gm"),
    Alarm: typing(`4${KEYS.left.repeat(19)}g`),
    Over: board => score(board, 1),
    "Over, for two": endGameForTwo,
    Signing: board => score(board, 1).then(() => board.send("\r")),
    "Signing, for two": board => endGameForTwo(board).then(() => board.send("\ran")),
    Scores: typing("h"),
    "Scores, unsigned": typing("gsmh"),
    Off: typing(" "),
}

export const PLACES = Object.keys(WAYS_IN)

/** A simulator in one of the `PLACES`. `pickUp` makes the last press before that. */
export async function inMode(place, options, pickUp = () => {}) {
    const [mode] = place.split(",")
    const board = await powerUp(options)
    await WAYS_IN[place](board)
    await board.advance(SETTLED)
    if (mode !== "Off") await pickUp(board)
    if (WAITED_FOR.includes(mode))
        await advanceUntil(board, () => modeOf(board) === mode, 1_000_000, 5000)
    assert.equal(modeOf(board), mode)
    return board
}
