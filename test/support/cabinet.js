import assert from "node:assert/strict"
import { startSimulator } from "devicescript-qbert"
import { loadCatalogue } from "../../dist/firmware.js"
import { Terminal } from "./terminal.js"

/** Time enough for any screen to be drawn. */
export const DRAWN = 250
/** After this long, the same key again is not the double of the last, and has had its effect. */
export const AGAIN = 400

/** A simulator with a terminal on it, as `board.screen`. */
export async function powerUp(options = {}) {
    const screen = new Terminal()
    const board = await startSimulator({
        seed: 1,
        ...options,
        onOutput: bytes => {
            screen.write(bytes)
            options.onOutput?.(bytes)
        },
    })
    return Object.assign(board, {
        screen,
        async send(keys, millis = DRAWN) {
            board.type(keys)
            await board.advance(millis)
        },
    })
}

/** A simulator `DRAWN` ms into the game that `keys` start. */
export async function startGame(keys = "g", options = {}) {
    const board = await powerUp(options)
    await board.send(keys)
    return board
}

/** What starts a game from the title. */
export const keysToStart = id => `${1 + loadCatalogue().games.findIndex(game => game.id === id)}g`

/** Advances until `condition` holds, and tells how long that took. */
export async function advanceUntil(board, condition, limit = 60_000, step = 10) {
    let waited = 0
    for (; !condition(); waited += step) {
        assert.ok(waited < limit, `still waiting after ${limit} ms:\n${board.screen.text}`)
        await board.advance(step)
    }
    return waited
}

/** Checks that a full repaint gives the screen that was reached step by step. Time must stand still. */
export async function assertRepaintsAlike(board) {
    await board.advance(DRAWN)
    const { picture, bytes } = board.screen
    board.screen.write("\x1b[2J\x1b[10;10Hrubbish")
    await board.send("\f", 2 * DRAWN)
    assert.ok(board.screen.bytes > bytes + 200)
    assert.equal(board.screen.picture, picture)
}
