import assert from "node:assert/strict"
import { test } from "node:test"
import { jitter } from "../bench/figures.js"
import { startGame } from "../support/cabinet.js"
import { playLikeAPerson } from "../support/human.js"
import { survey } from "../support/qbert.js"

const GAMES = 12

test("a bot with reactions of 250 ms usually clears Arcade's level 1, and seldom level 4", async t => {
    const levels = []
    for (let seed = 1; seed <= GAMES; seed++) {
        const board = await startGame("2g", { seed })
        levels.push(await playLikeAPerson(board, survey(board.screen), 5, jitter(seed)))
    }
    t.diagnostic(`levels reached: ${levels.sort().join(" ")}`)
    assert.ok(levels.filter(level => level > 1).length >= (2 * GAMES) / 3)
    assert.ok(levels.filter(level => level > 4).length <= GAMES / 6)
})
