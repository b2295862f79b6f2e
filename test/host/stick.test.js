import assert from "node:assert/strict"
import { test } from "node:test"
import { PadButton } from "../../src/cabinet/protocol.ts"
import { powerUp, startGame } from "../support/cabinet.js"
import { look, survey } from "../support/qbert.js"
import { table } from "../support/scores.js"
import { find, readMap, solution } from "../support/shooter.js"

const { Up, Down, Left, Right, A, B, X, Y, HasFourButtons, IsDiagonal, IsColumn } = PadButton

/** Holds each set of buttons for its time, and then lets go. */
async function work(board, steps, facts = 0) {
    for (const [buttons, millis] of [...steps, [0, 100]]) {
        board.client.pad(buttons | facts)
        await board.advance(millis)
    }
}

/** Each contact bounces as it closes and as it opens. */
async function tap(board, ...buttons) {
    for (const it of buttons)
        await work(
            board,
            [9, 9, 50, 9, 9, 200].map((millis, i) => [i % 2 ? 0 : it, millis]),
        )
}

async function pyramid(keys = "g") {
    const board = await startGame(keys)
    const squares = survey(board.screen)
    return {
        board,
        where: () => [look(board.screen, squares).q.row, look(board.screen, squares).q.place],
    }
}

test("a tap is one hop, however it bounces", async () => {
    const { board, where } = await pyramid()
    await tap(board, Down)
    await board.advance(1000)
    assert.deepEqual(where(), [1, 0])
})

test("a held stick goes on hopping, and stops when it is let go", async () => {
    const { board, where } = await pyramid("2g")
    await work(board, [[Right, 800]])
    assert.deepEqual(where(), [3, 3])
    await board.advance(400)
    assert.deepEqual(where(), [3, 3])
})

test("a roll through a diagonal makes no hop that was not meant", async () => {
    const { board, where } = await pyramid("2g")
    await work(board, [
        [Down, 90],
        [Down | Left, 30],
        [Left, 20],
    ])
    await board.advance(800)
    assert.deepEqual([where(), board.panel.lives], [[1, 0], 4])
})

test("a stick at 45 degrees still steers the menu straight up and down", async () => {
    const board = await powerUp()
    await work(
        board,
        [
            [Down, 9],
            [Down | Right, 120],
            [Right, 9],
        ],
        IsDiagonal,
    )
    assert.match(board.screen.text, /> 2 Q\*bert Arcade/)
})

for (const [name, facts, shots] of [
    ["four face buttons", HasFourButtons, { i: [Y], j: [X], k: [A], l: [B] }],
    ["a column of buttons", HasFourButtons | IsColumn, { i: [A], j: [B], k: [Y], l: [X] }],
    [
        "A and the stick",
        0,
        { i: [A, A | Up], j: [A, A | Left], k: [A, A | Down], l: [A, A | Right] },
    ],
]) {
    test(`the shooter is won with ${name}`, async () => {
        const board = await startGame("3g")
        const moves = { w: [Up], a: [Left], s: [Down], d: [Right], ...shots }
        for (const key of solution(board.screen))
            await work(
                board,
                moves[key].map(it => [it, 60]),
                facts,
            )
        assert.deepEqual(find(readMap(board.screen), "E "), [])
        assert.match(board.screen.text, /CLEARED/)
    })
}

test("two players, mute, leaving and signing need no keyboard", async () => {
    const board = await powerUp({ onTone() {} })
    await tap(board, Up, A)
    assert.match(board.screen.text, /Sound off/)
    await tap(board, Down, Down, Down, Right, A)
    assert.match(board.screen.text, /PLAYER 1/)
    await board.advance(1500)
    await tap(board, Down, B, B, A, Up, Up, Up, A, A)
    await tap(board, Up, Up, Right, Up, A)
    assert.match(table(board.screen).join(), /^[A-Z]{2}\. {2}25$/)
})

test("a long push in a new way is kept for its tick, and a repeat does not outlast a pause", async () => {
    const board = await powerUp()
    await board.send("g", 20)
    await work(board, [
        [Down, 60],
        [0, 50],
        [Right, 300],
    ])
    await board.advance(100)
    assert.match(board.screen.text, /SCORE 20/)
    await board.send("g", 20)
    await work(board, [
        [Down, 300],
        [Down | B, 60],
        [0, 100],
        [A, 60],
        [0, 900],
    ])
    assert.match(board.screen.text, /SCORE 10/)
})

test("a controller's stick is let go when its computer goes", async () => {
    const { board, where } = await pyramid("2g")
    board.client.pad(Down)
    board.client.detach()
    board.client.attach()
    await board.send("p", 1200)
    assert.deepEqual(where(), [1, 0])
})

test("a thumb that goes on firing after the end signs nothing", async () => {
    const board = await startGame("3g", { seed: 2 })
    await board.send("ijkl")
    for (let i = 0; i < 40; i++) await work(board, [[A, 100]], HasFourButtons)
    assert.match(board.screen.text, /GAME OVER/)
})
