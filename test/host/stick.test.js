import assert from "node:assert/strict"
import { describe, test } from "node:test"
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
    await tap(board, Up, Up, Right, Up, A, Down, A)
    assert.deepEqual(table(board.screen), ["CB.  25"])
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

test("a thumb that goes on firing after the end is ignored for a moment, and then signs nothing", async () => {
    const board = await startGame("3g", { seed: 2 })
    const fire = () => work(board, [[A, 100]], HasFourButtons)
    await board.send("ijkl")
    for (let i = 0; i < 40 && board.panel.rgb !== "purple"; i++) await fire()
    for (let i = 0; i < 3; i++) await fire()
    assert.match(board.screen.text, /GAME OVER/)
    for (let i = 0; i < 4; i++) await fire()
    assert.match(board.screen.text, /SIGN HERE/)
})

describe("a push towards a cube hops there", () => {
    /** From the third row's middle, where every hop is safe. */
    async function hopFromMiddle(steps) {
        const { board, where } = await pyramid("2g")
        await board.send("s", 300)
        await board.send("d", 300)
        await work(board, steps)
        await board.advance(300)
        return where()
    }

    const corners = [
        [Up, Left, [1, 0]],
        [Up, Right, [1, 1]],
        [Down, Left, [3, 1]],
        [Down, Right, [3, 2]],
    ]

    test("whichever switch closes first, and whichever opens last", async () => {
        for (const [one, other, cube] of corners)
            for (const first of [one, other, one | other])
                for (const last of [one, other]) {
                    const push = [
                        [first, 40],
                        [one | other, 80],
                        [last, 70],
                    ]
                    assert.deepEqual(await hopFromMiddle(push), cube, `${push}`)
                }
    })

    test("and a straight one as the arrows do, however short", async () => {
        const reached = []
        for (const way of [Left, Up, Down, Right]) reached.push(await hopFromMiddle([[way, 20]]))
        assert.deepEqual(
            reached,
            corners.map(([, , cube]) => cube),
        )
    })
})

test("a diagonal that is let go unevenly is no step", async () => {
    const board = await startGame("3g")
    const before = readMap(board.screen)
    for (const last of [Up, Right])
        await work(board, [
            [Up | Right, 100],
            [last, 70],
        ])
    assert.deepEqual(readMap(board.screen), before)
})
