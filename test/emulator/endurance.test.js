import assert from "node:assert/strict"
import { test } from "node:test"
import { jitter } from "../bench/figures.js"
import { playUntil } from "../bench/pico-handheld.js"
import { absent } from "./cabinet.js"
import { EmulatedHandheld, WITH_LED } from "./handheld.js"

test(
    "an emulated handheld has ten minutes of demo and play with no panic",
    { skip: absent },
    () => {
        const board = new EmulatedHandheld({ file: WITH_LED }).boot()
        const { pico } = board
        board.run(219_000 - pico.millis)
        assert.ok(board.isLit && board.tft.writes > 5000, "the demo did not play")
        board.run(5000)
        assert.ok(!board.isLit, "the demo does not rest")
        board.tap("A", 600)
        assert.deepEqual([board.isLit, board.panel.rgb], [true, "white"])

        assert.ok(playUntil(board, 600_000, jitter(1)).length > 50, "the clock has stopped")
        assert.doesNotMatch(pico.log, /PANIC|Exception|OutOfMemory/)
        assert.deepEqual(board.tft.faults, [])
    },
)

test("a handheld that is left in a pause goes dark, and keeps its game", { skip: absent }, () => {
    const board = new EmulatedHandheld({ file: WITH_LED }).boot()
    const state = () => [board.isLit, board.panel.rgb]
    board.tap("A B", 600)
    board.run(175_000)
    assert.deepEqual(state(), [true, "blue"])
    board.run(10_000)
    assert.deepEqual(state(), [false, "blue"])
    board.tap("Up", 600)
    assert.deepEqual(state(), [true, "blue"])
    board.tap("A", 600)
    assert.deepEqual(state(), [true, "green"])
})
