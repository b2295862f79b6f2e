// A pad of four corner buttons: A and B on the left, X and Y on the right.
import assert from "node:assert/strict"
import { test } from "node:test"
import { PadButton } from "../../src/cabinet/protocol.ts"
import { advanceUntil, powerUp, startGame } from "../support/cabinet.js"
import { look, survey } from "../support/qbert.js"
import { table } from "../support/scores.js"
import { solution } from "../support/shooter.js"

async function hold(board, buttons, millis) {
    board.client.pad(buttons | PadButton.IsCorners)
    await board.advance(millis)
}

/** Presses each of `names` with bouncing contacts. In X+Y, the second goes down 27 ms late. */
async function tap(board, names, { millis = 80, wait = 450 } = {}) {
    for (const chord of names.split(" ")) {
        const [first, second = 0] = chord.split("+").map(name => PadButton[name])
        for (const buttons of [first, 0, first]) await hold(board, buttons, 9)
        await hold(board, first | second, millis)
        for (const buttons of [0, first]) await hold(board, buttons, 9)
        await hold(board, 0, wait)
    }
}

async function pyramid() {
    const board = await startGame("2g")
    const squares = survey(board.screen)
    const where = () => {
        const { row, place } = look(board.screen, squares).q
        return [row, place]
    }
    return { board, where }
}

test("each corner hops towards itself", async () => {
    const { board, where } = await pyramid()
    const places = []
    for (const corner of "BXYA") {
        await tap(board, corner, { wait: 250 })
        places.push(where().join())
    }
    assert.deepEqual(places, ["1,0", "0,0", "1,1", "0,0"])
})

test("a hop does not wait, and two that overlap are both hops", async () => {
    const { board, where } = await pyramid()
    await hold(board, PadButton.B, 20)
    assert.deepEqual(where(), [1, 0])
    await hold(board, PadButton.B, 200)
    await hold(board, PadButton.B | PadButton.Y, 80)
    await hold(board, 0, 700)
    assert.deepEqual([where(), board.panel.rgb], [[2, 1], "green"])
})

test("holding a corner pauses once, but not if it started the game", async () => {
    const board = await powerUp()
    await tap(board, "A", { millis: 1000 })
    assert.equal(board.panel.rgb, "green")
    for (const millis of [700, 850]) {
        await tap(board, "B", { millis })
        assert.equal(board.panel.rgb, "blue")
        await tap(board, "A")
        assert.equal(board.panel.rgb, "green")
    }
})

test("the corners choose a game for two, leave it and sign", async () => {
    const board = await powerUp()
    await tap(board, "Y Y X+Y A")
    assert.match(board.screen.text, /PLAYER 1/)
    await board.advance(1500)
    await tap(board, "B", { millis: 700 })
    await tap(board, "B A X X A A")
    await tap(board, "X X X+Y X X+Y A+B A A")
    assert.deepEqual(table(board.screen), ["CBA  25"])
})

test("a held X runs through the letters or the rows", async () => {
    const [held, tapped] = [await powerUp(), await powerUp()]
    await tap(held, "X", { millis: 850 })
    await tap(tapped, "X X X")
    assert.equal(held.screen.text, tapped.screen.text)
})

test("the shooter is won with a corner to step and a side to fire, and A goes on", async () => {
    const board = await startGame("3g")
    const presses = { w: "X", a: "A", s: "B", d: "Y", i: "A+X", j: "B+A", k: "B+Y", l: "Y+X" }
    for (const key of solution(board.screen)) await tap(board, presses[key], { wait: 100 })
    await advanceUntil(board, () => /CLEARED/.test(board.screen.text), 2000)
    await tap(board, "A", { wait: 1500 })
    assert.match(board.screen.text, /LEVEL 2[^]*TURN 0|TURN 0[^]*LEVEL 2/)
})
