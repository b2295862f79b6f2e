import assert from "node:assert/strict"
import { test } from "node:test"
import { jitter } from "../bench/figures.js"
import { absent } from "./cabinet.js"
import { EmulatedHandheld, WITH_LED } from "./handheld.js"

const TICK_MILLIS = 500

test(
    "an emulated handheld has ten minutes of demo and play with no late tick and no panic",
    { skip: absent },
    t => {
        const board = new EmulatedHandheld({ file: WITH_LED }).boot()
        const { pico } = board
        const random = jitter(1)
        board.run(199_000 - pico.millis)
        assert.ok(board.isLit && board.tft.writes > 5000, "the demo did not play")
        board.run(5000)
        assert.ok(!board.isLit, "the demo does not rest")
        board.tap("A", 600)
        assert.deepEqual([board.isLit, board.panel.rgb], [true, "white"])

        // After a lost life the red LED changes at each tick, which shows the ticks from outside.
        const errors = []
        let changedAt
        pico.onPin(board.file.pins.RGB_R, () => {
            const gap = pico.millis - changedAt
            if (gap > TICK_MILLIS / 2 && gap < 1.5 * TICK_MILLIS)
                errors.push(Math.abs(gap - TICK_MILLIS))
            changedAt = pico.millis
        })
        while (pico.millis < 600_000) {
            board.tap("A", 2000)
            while (board.panel.rgb === "green" && pico.millis < 600_000)
                board.tap(random() < 0.5 ? "Down" : "Right", 520)
            board.run(1900)
            changedAt = undefined
            board.tap("B", 8000)
            changedAt = undefined
            board.tap("B A", 900)
            changedAt = undefined
        }
        t.diagnostic(`${errors.length} ticks, the latest by ${Math.max(...errors).toFixed(1)} ms`)
        assert.ok(errors.length > 50 && Math.max(...errors) < 20, `${errors}`)
        assert.doesNotMatch(pico.log, /PANIC|Exception|OutOfMemory/)
        assert.deepEqual(board.tft.faults, [])
    },
)
