// An ESP32's runtime wakes its fibers only every 10 ms. Each game is played on a VM that does the same.
import assert from "node:assert/strict"
import { test } from "node:test"
import { manualAsText } from "../../dist/games/bomb/print.js"
import { onScreen } from "../support/bomb.js"
import { advanceUntil, assertRepaintsAlike, powerUp } from "../support/cabinet.js"
import { defuse } from "../support/defuser.js"
import { Expert } from "../support/expert.js"
import { playUntil } from "../support/qbert-bot.js"
import { survey } from "../support/qbert.js"
import { solution } from "../support/shooter.js"

const TICK = 10

async function startCoarsely(keys, options) {
    const board = await powerUp(options)
    let wakeAt = 0
    Object.defineProperty(board.cabinet.vm, "wakeAt", {
        get: () => wakeAt,
        set(time) {
            wakeAt = Math.ceil(time / TICK) * TICK
        },
    })
    await board.send(keys, 400)
    return board
}

test("Q*bert reaches top speed, and its clock keeps time", async () => {
    const board = await startCoarsely("g", { level: 9 })
    const start = board.cabinet.vm.now - 400
    await playUntil(board, survey(board.screen), () => board.screen.number("LEVEL") === 11)
    assert.equal(board.screen.number("LEVEL"), 11)
    const [, minutes, seconds] = /TIME (\d):(\d\d)/.exec(board.screen.text)
    assert.ok(Math.abs(120 - 60 * minutes - seconds - (board.cabinet.vm.now - start) / 1000) <= 1)
    board.type("p")
    await assertRepaintsAlike(board)
})

test("an Arcade round is cleared", async () => {
    const board = await startCoarsely("2g")
    await playUntil(board, survey(board.screen), () => board.screen.number("ROUND") === 2)
    assert.equal(board.screen.number("ROUND"), 2)
})

test("the shooter's fullest map is won with keys typed ahead", async () => {
    const board = await startCoarsely("3g", { level: 10 })
    board.type(solution(board.screen))
    await advanceUntil(board, () => board.screen.text.includes("YOU WIN"), 10_000)
})

test("a bomb is defused", async () => {
    const board = await startCoarsely("4g")
    await defuse(onScreen(board), new Expert(manualAsText()))
    assert.match(board.screen.text, /DEFUSED[^]*STRIKES 0,/)
})
