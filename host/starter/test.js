import assert from "node:assert/strict"
import { test } from "node:test"
import { advanceUntil, keysToStart, startGame } from "../support/cabinet.js"

test("a gem that is caught scores 10", async () => {
    const board = await startGame(keysToStart("gems"))
    const columnOf = sign => board.screen.lines.find(line => line.includes(sign)).indexOf(sign)
    const steps = (columnOf("*") - columnOf("\\_/") - 1) / 3
    await board.send((steps < 0 ? "a" : "d").repeat(Math.abs(steps)), 2500)
    assert.match(board.screen.text, /SCORE 10/)
})

test("three misses end the game, in pictures too", async () => {
    const board = await startGame(keysToStart("gems"), { pictures: true })
    await advanceUntil(board, () => board.screen.text.includes("GAME OVER"))
    assert.equal(board.panel.lives, 0)
})
