import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { advanceUntil, assertRepaintsAlike, DRAWN, startGame } from "../support/cabinet.js"
import { hopsBetween, look, survey } from "../support/qbert.js"
import { playUntil } from "../support/qbert-bot.js"

/** A game that is `DRAWN` ms into its first tick. */
async function begin(seed = 1, keys = "g") {
    const board = await startGame(keys, { seed })
    const squares = survey(board.screen)
    const see = () => look(board.screen, squares)
    const where = () => [see().q.row, see().q.place]
    const until = done => playUntil(board, squares, done)
    return { board, screen: board.screen, squares, see, where, until }
}

/** The first seed from which the bot does what `attempt` asks. */
async function withSomeSeed(attempt) {
    for (let seed = 1; seed <= 40; seed++) {
        const game = await begin(seed)
        if (await attempt(game)) return game
    }
    return assert.fail("no seed gave this situation")
}

describe("the pyramid", () => {
    test("has 21 marked squares in 6 symmetric rows, three lines apart, with Q on top", async () => {
        const { board, screen, squares, where } = await begin()
        assert.equal(squares.length, 21)
        for (const { row, place, line, column } of squares) {
            assert.equal(line, squares[0].line + 3 * row)
            assert.equal(column, squares[0].column + 5 * (2 * place - row))
        }
        assert.deepEqual(where(), [0, 0])
        assert.match(screen.text, /SCORE 0 [^]*LEVEL 1 [^]*TIME 2:00/)
        assert.deepEqual(board.panel, { digit: "1", lives: 4, rgb: "green" })
    })

    test("gives 10 points a square, once, and the top needs a hop too", async () => {
        const { board, screen, see } = await begin()
        const scores = []
        for (const key of "swsw") {
            await board.send(key, 500)
            scores.push([screen.number("SCORE"), see().left])
        }
        assert.deepEqual(scores, [
            [10, 20],
            [20, 19],
            [20, 19],
            [20, 19],
        ])
    })

    test("is reset by a new level, which is worth 100", async () => {
        const { board, screen, see, where, until } = await begin()
        await until(() => board.panel.digit === "2")
        await board.advance(100)
        assert.deepEqual([screen.number("SCORE"), screen.number("LEVEL")], [310, 2])
        assert.deepEqual([see().left, see().enemies, where()], [21, [], [0, 0]])
    })
})

describe("hops", () => {
    const ways = {
        letters: ["s", "d", "w", "a"],
        capitals: ["S", "D", "W", "A"],
        digits: ["1", "3", "9", "7"],
        arrows: ["\x1b[B", "\x1b[C", "\x1b[A", "\x1b[D"],
        "application arrows": ["\x1bOB", "\x1bOC", "\x1bOA", "\x1bOD"],
        "modified arrows": ["\x1b[1;2B", "\x1b[1;5C", "\x1b[1;3A", "\x1b[1;6D"],
    }
    for (const [name, keys] of Object.entries(ways)) {
        test(`follow ${name} the moment they arrive`, async () => {
            const { board, where } = await begin()
            const path = []
            for (const key of keys) {
                board.type(key)
                path.push(where())
                await board.advance(500)
            }
            assert.deepEqual(path, [
                [1, 0],
                [2, 1],
                [1, 1],
                [0, 0],
            ])
        })
    }

    test("follow an arrow whose bytes come 50 ms apart", async () => {
        const { board, where } = await begin()
        for (const byte of "\x1b[C") await board.send(byte, 50)
        assert.deepEqual(where(), [1, 1])
    })

    test("are one a tick: the latest extra key fires as the next tick starts", async () => {
        const { board, where } = await begin()
        await board.send("ssd", 500 - DRAWN - 1)
        assert.deepEqual(where(), [1, 0])
        await board.advance(1)
        assert.deepEqual(where(), [2, 1])
        await board.advance(1500)
        assert.deepEqual(where(), [2, 1])
    })

    test("stop at most one hop after a held key is released", async () => {
        const { board, where } = await begin()
        for (let i = 0; i < 20; i++) await board.send("s", 30)
        assert.deepEqual(where(), [2, 0])
        await board.advance(1400)
        assert.deepEqual(where(), [3, 0])
    })

    test("are not used up by other keys, sequences or high bytes", async () => {
        const { board, where } = await begin()
        board.type("x5\r\x1b[3~\x1bOP\x1b]0;was\x07")
        board.type(Uint8Array.of(0xf3, 0xe4, 0x80, 0x83, 0x9b, 0xff))
        board.type("d")
        assert.deepEqual(where(), [1, 1])
    })

    test("that were kept fire before the enemies move", async () => {
        // The first enemy lands beside Q at 2.5 s and would leave at 3.5 s, as the kept key fires.
        const { board, see, where } = await begin()
        await board.send("s", 3100 - DRAWN)
        await board.send("wd", 399)
        assert.deepEqual([where(), see().enemies[0].place, board.panel.lives], [[0, 0], 1, 4])
        await board.advance(50)
        assert.deepEqual([where(), board.panel.lives], [[1, 1], 3])
    })

    test("come 50 ms sooner at level 2", async () => {
        const { board, see, until } = await begin()
        await until(() => board.panel.digit === "2")
        await board.send("ss", 100)
        await advanceUntil(board, () => see().q.row === 2, 1000, 1)
        board.type("s")
        assert.equal(await advanceUntil(board, () => see().q.row === 3, 1000, 1), 450)
    })
})

describe("enemies", () => {
    test("stay away for four ticks, then land on the second row and move every second tick", async () => {
        const { board, see } = await begin()
        assert.equal(DRAWN + (await advanceUntil(board, () => see().enemies.length > 0)), 2500)
        assert.equal(see().enemies[0].row, 1)
        assert.equal(
            await advanceUntil(board, () => see().enemies.some(({ row }) => row === 2)),
            1000,
        )
    })

    test("never land on Q", async () => {
        for (let seed = 1; seed <= 12; seed++) {
            const { board, see } = await begin(seed)
            await board.send("s", 2400)
            assert.deepEqual(
                see().enemies.map(({ row, place }) => [row, place]),
                [[1, 1]],
            )
        }
    })

    test("roll down and off, or hatch on the bottom row and hunt", async () => {
        const seen = new Set()
        for (let seed = 1; seed <= 10; seed++) {
            const { board, see } = await begin(seed)
            await board.advance(2400)
            for (let before = see(); !before.cursing; before = see()) {
                await board.advance(1000)
                const { enemies, cursing } = see()
                if (cursing) break
                assert.ok(enemies.filter(({ who }) => who === "o").length <= 2)
                assert.ok(enemies.filter(({ who }) => who !== "o").length <= 1)
                for (const old of before.enemies) {
                    const next = enemies.filter(enemy => hopsBetween(old, enemy) === 1)
                    const bottom = old.row === 5
                    seen.add(`${old.who}${bottom}`)
                    if (old.who === "S")
                        assert.ok(next.some(({ who, row }) => who === "S" && row === old.row - 1))
                    else if (!bottom) assert.ok(next.some(({ row }) => row === old.row + 1))
                    else if (old.who === "C")
                        assert.ok(enemies.some(it => it.who === "S" && hopsBetween(it, old) === 0))
                }
            }
        }
        assert.equal(seen.size, 6)
    })
})

describe("a life", () => {
    test("is lost over the edge: Q curses where he fell, and is back on top after four ticks", async () => {
        const { board, see, where } = await begin()
        await board.send("s", 500)
        await board.send("a", 1990)
        assert.deepEqual([board.panel.lives, see().cursing, see().q], [3, true, undefined])
        assert.match(board.screen.text, /FELL OFF/)
        await board.send("d", 600)
        assert.deepEqual([see().cursing, where(), see().left], [false, [0, 0], 20])
        board.type("d")
        assert.deepEqual(where(), [1, 1])
    })

    test("is lost under the bottom row", async () => {
        const { board, where } = await begin()
        for (const key of "dddddd") await board.send(key, 500)
        assert.equal(board.panel.lives, 3)
        await board.advance(1600)
        assert.deepEqual(where(), [0, 0])
    })

    test("is lost by hopping onto an enemy: Q stays there and the enemies go", async () => {
        const { board, see, where } = await begin()
        await board.advance(2400)
        const [{ place }] = see().enemies
        await board.send("sd"[place], 100)
        assert.deepEqual([board.panel.lives, where(), see().enemies], [3, [1, place], []])
        assert.equal(100 + (await advanceUntil(board, () => see().enemies.length > 0)), 2000 + 2500)
    })

    test("is lost when the snake arrives", async () => {
        const { board, see, where } = await begin()
        await advanceUntil(board, () =>
            see().enemies.some(({ who, row }) => who === "S" && row === 1),
        )
        await board.advance(1050)
        assert.deepEqual(
            [board.panel.lives, where(), see().enemies, see().cursing],
            [3, [0, 0], [], true],
        )
    })

    test("brings five red blinks over ten ticks", async () => {
        const { board } = await begin()
        await board.send("w", 250)
        const colours = []
        for (let tick = 0; tick < 11; tick++) {
            colours.push(board.panel.rgb)
            await board.advance(500)
        }
        assert.equal(colours.join(" "), `${"red off ".repeat(5)}green`)
    })
})

describe("the game ends", () => {
    test("with the last life, after which hops do nothing", async () => {
        const { board, screen } = await begin()
        await board.send("s", 500)
        for (const key of "aaaa") await board.send(key, 2100)
        assert.match(screen.text, /GAME OVER[^]*SCORE 10 [^]*g new game.*space quit/)
        assert.deepEqual(board.panel, { digit: "1", lives: 0, rgb: "purple" })
        const { bytes } = screen
        await board.send("sd13\x1b[B", 5000)
        assert.equal(screen.bytes, bytes)
    })

    test("after 120 s, freezes included, with 25 points a life", async () => {
        await withSomeSeed(async ({ board, screen, until }) => {
            const start = board.cabinet.vm.now - DRAWN
            await board.send("w", 2000)
            await until(() => board.cabinet.vm.now - start >= 119_000)
            await board.advance(start + 119_999 - board.cabinet.vm.now)
            if (board.panel.lives === 0) return false
            assert.match(screen.text, /TIME 0:01/)
            const score = screen.number("SCORE")
            await board.advance(100)
            assert.match(screen.text, /GAME OVER[^]*TIME 0:00/)
            assert.equal(screen.number("SCORE"), score + 25 * board.panel.lives)
            assert.equal(board.panel.rgb, "purple")
            return true
        })
    })
})

test("the digit counts 1-9 and A-F, and stays at F", async () => {
    await withSomeSeed(async ({ board, screen, until }) => {
        const digits = new Set()
        await until(() => digits.add(board.panel.digit) && screen.number("LEVEL") === 17)
        if (screen.number("LEVEL") < 17) return false
        assert.equal([...digits].join(""), "123456789ABCDEF")
        return true
    })
})

for (const [theme, keys] of [
    ["colour", "g"],
    ["plain", "tg"],
]) {
    test(`property: at any moment a repaint equals the ${theme} screen, whose marks are whole`, async () => {
        for (let seed = 1; seed <= 3; seed++) {
            const { board, screen, see, until } = await begin(seed, keys)
            for (let i = 0; !screen.text.includes("GAME OVER"); i++) {
                let steps = 37 * (i % 9)
                await until(() => steps-- === 0)
                if (i % 7 === 6) await board.advance(3000)
                board.press("pause")
                await assertRepaintsAlike(board)
                assert.equal(screen.text.split("///").length - 1, see().left)
                assert.doesNotMatch(screen.text, /\/\/\/\//)
                assert.ok(see().q || screen.text.includes("FELL OFF"))
                board.press("pause")
            }
        }
    })
}
