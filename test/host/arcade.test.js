import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { advanceUntil, assertRepaintsAlike, powerUp, startGame } from "../support/cabinet.js"
import { playUntil } from "../support/qbert-bot.js"
import { table } from "../support/scores.js"
import { HOPS, hopsBetween, look, survey } from "../support/qbert.js"

const TICK = 400
const discs = screen => screen.text.split("(===)").length - 2

async function begin(seed = 1, { keys = "2g", ...options } = {}) {
    const board = await startGame(keys, { seed, ...options })
    const { screen } = board
    const squares = survey(screen)
    const see = () => look(screen, squares)
    const until = async done => {
        await playUntil(board, squares, done)
        return board.panel.rgb !== "purple"
    }
    const hop = async path => {
        for (const key of path) await board.send(key, TICK)
    }
    return { board, screen, squares, see, until, hop }
}

async function withSomeSeed(attempt, options) {
    for (let seed = 1; seed <= 30; seed++) if (await attempt(await begin(seed, options))) return
    assert.fail("no seed gave this situation")
}

/** Plays until one of `letters` has just landed next to Q, and hops onto it. Gives the points won. */
async function catchOne({ board, screen, see, until }, letters) {
    let prey
    const spotted = () =>
        (prey =
            see().q &&
            see().enemies.find(it => letters.includes(it.who) && hopsBetween(it, see().q) === 1))
    while (await until(spotted)) {
        await board.advance(300)
        if (!spotted() || see().cursing) continue
        const [score, { q, next }, { mark, row, place }] = [screen.number("SCORE"), see(), prey]
        await board.send(
            Object.keys(HOPS).find(key => next(q, key) && hopsBetween(next(q, key), prey) === 0),
            20,
        )
        if (see().q?.row === row && see().q.place === place && !see().cursing) {
            return (
                screen.number("SCORE") -
                score -
                { "///": screen.number("LEVEL") === 1 ? 25 : 15, ":::": 25, "   ": 0 }[mark]
            )
        }
    }
    return undefined
}

test("has 28 marked cubes in 7 rows, a target, a legend and no clock", async () => {
    const { board, screen, squares } = await begin()
    assert.deepEqual([squares.length, squares.at(-1).row, discs(screen)], [28, 6, 2])
    for (const name of [
        "TARGET",
        "Q you",
        "o red ball",
        "C snake ball",
        "S snake",
        "U W walkers",
        "i j imps",
        "g green ball",
        "disc",
    ]) {
        assert.ok(screen.text.includes(name), name)
    }
    assert.doesNotMatch(screen.text, /TIME/)
    assert.deepEqual(board.panel, { digit: "1", lives: 4, rgb: "green" })
})

test("a bot finishes level 1: four rounds in their own colours, with walkers from the third", async () => {
    await withSomeSeed(async ({ board, screen, squares, see, until }) => {
        const looks = new Set()
        const cast = [new Set(), new Set(), new Set(), new Set()]
        for (let round = 1; round <= 4; round++) {
            await board.advance(250)
            const [{ line, column }] = squares
            looks.add(screen.cells[line][column - 4].ink)
            const alive = await until(() => {
                for (const { who } of see().enemies) cast[round - 1].add(who)
                return screen.text.includes("BONUS")
            })
            if (!alive) return false
            assert.equal(screen.number("BONUS"), 750 + 250 * round + 50 * discs(screen))
            await advanceUntil(board, () => !screen.text.includes("BONUS"))
        }
        await board.advance(250)
        assert.deepEqual(
            [board.panel.digit, screen.number("LEVEL"), screen.number("ROUND"), looks.size],
            ["2", 2, 1, 4],
        )
        assert.deepEqual(
            cast.map(letters => letters.has("U") || letters.has("W")),
            [false, false, true, false],
        )
        assert.deepEqual(
            cast.map(letters => letters.has("o")),
            [true, true, false, true],
        )
        assert.deepEqual(
            [...cast[0], ...cast[1]].filter(letter => !"oCS".includes(letter)),
            [],
        )
        // A hop skips the lesson on four cubes.
        assert.ok(survey(screen).length <= 4)
        await board.send("s", 300)
        await board.send("s", 300)
        assert.deepEqual([...new Set(see().squares.map(({ mark }) => mark))], ["///", ":::"])
        return true
    })
})

test("a disc carries Q up the edge to the top, once", async () => {
    const { board, screen, see, hop } = await begin()
    await hop("dddd")
    const heights = new Set()
    board.type("w")
    await advanceUntil(
        board,
        () =>
            heights.add(screen.lines.findIndex(line => /\sQ\s(?!you)/.test(line))) &&
            see().q?.row === 0,
    )
    assert.ok(heights.size >= 4)
    await board.advance(100)
    assert.deepEqual([board.panel.lives, discs(screen), screen.number("SCORE")], [4, 1, 125])
    await board.advance(300)
    await hop("ddddwxx")
    assert.equal(board.panel.lives, 3)
})

test("a snake close behind follows Q to the edge and jumps, for 500 points and an empty board", async () => {
    await withSomeSeed(async ({ board, screen, see, hop }) => {
        await hop("ssss")
        const near = () => see().enemies.some(it => it.who === "S" && hopsBetween(it, see().q) <= 2)
        await advanceUntil(board, () => near() || see().cursing)
        if (!near()) return false
        const score = screen.number("SCORE")
        const snake = () => see().enemies.find(it => it.who === "S")
        const { q } = see()
        const gaps = new Set()
        board.type("a")
        await advanceUntil(board, () => !snake() || !gaps.add(hopsBetween(snake(), q)))
        await board.advance(50)
        assert.deepEqual([...gaps], [2, 1, 0])
        assert.deepEqual([screen.number("SCORE") - score, see().enemies], [500, []])
        return true
    })
})

test("a fall is shown before it costs the life", async () => {
    const { board, screen, see, hop } = await begin()
    await hop("ss")
    const pictures = new Set()
    board.type("a")
    await advanceUntil(board, () => pictures.add(screen.text) && board.panel.lives === 3)
    await board.advance(100)
    assert.ok(pictures.size >= 3)
    assert.deepEqual([see().q, see().cursing], [undefined, true])
})

test("the green ball is worth 100, and freezes the enemies for four seconds", async () => {
    await withSomeSeed(async game => {
        const { board, screen, see } = game
        const points = await catchOne(game, "g")
        if (points === undefined || see().enemies.length === 0 || screen.text.includes("BONUS"))
            return false
        assert.equal(points, 100)
        const { enemies } = see()
        const millis = await advanceUntil(
            board,
            () => JSON.stringify(see().enemies) !== JSON.stringify(enemies),
        )
        assert.ok(millis > 3500 && millis < 5000, `${millis}`)
        return true
    })
})

test("an imp undoes the cubes that it lands on, and is worth 300", async () => {
    await withSomeSeed(
        async game => {
            const { see, until } = game
            let before = see()
            const undone = () => {
                const [then, now] = [before, (before = see())]
                return now.squares.some(
                    (it, i) =>
                        "ij".includes(it.who) &&
                        it.mark === "///" &&
                        then.squares[i].mark !== "///",
                )
            }
            if (!(await until(undone))) return false
            const points = await catchOne(game, "ij")
            if (points !== undefined) assert.equal(points, 300)
            return points !== undefined
        },
        { level: 2 },
    )
})

for (const keys of ["2g", "2tg"]) {
    test(`property: at any moment of wild play, a repaint equals the screen (${keys})`, async () => {
        let state = 7
        const roll = bound => (state = (state * 48271) % 0x7fffffff) % bound
        for (let seed = 1; seed <= 4; seed++) {
            const { board, until } = await begin(seed, { keys })
            while (board.panel.rgb !== "purple") {
                let steps = roll(900)
                await until(() => steps-- === 0)
                await board.send("wwaasd"[roll(6)], roll(900))
                board.press("pause")
                await assertRepaintsAlike(board)
                board.press("pause")
            }
        }
    })
}

describe("the demo", () => {
    const TITLE_PANEL = { digit: "0", lives: 0, rgb: "white" }

    async function inDemo() {
        const board = await powerUp()
        await board.advance(21_000)
        assert.match(board.screen.text, /DEMO/)
        return board
    }

    test("starts 20 s after the last key, plays, scores nothing and rests after three minutes", async () => {
        const board = await powerUp()
        await board.advance(15_000)
        await board.send("x", 19_900)
        assert.doesNotMatch(board.screen.text, /DEMO/)
        await board.advance(400)
        const { flash } = board
        const marks = new Set()
        for (let second = 0; second < 178; second++) {
            await board.advance(1000)
            marks.add(survey(board.screen).length)
            assert.deepEqual(board.panel, TITLE_PANEL)
            assert.ok(
                !(board.screen.number("SCORE") > 0) && !board.screen.text.includes("GAME OVER"),
            )
        }
        assert.ok(marks.size > 20)
        await board.advance(3000)
        assert.match(board.screen.text, /HIGH SCORES[^]*Arcade/)
        const { bytes } = board.screen
        await board.advance(600_000)
        assert.deepEqual([board.screen.bytes, board.flash], [bytes, flash])
    })

    test("ends at any key or the button, and g starts the game that it shows", async () => {
        for (const key of ["x", "s", "\x1b", "\x1b[15~"]) {
            const board = await inDemo()
            await board.send(key)
            assert.match(board.screen.text, /g start/)
        }
        const board = await inDemo()
        board.press("pause")
        await board.advance(21_000)
        await board.send("g")
        assert.match(board.screen.text, /ARCADE[^]*p pause/)
        await board.advance(300_000)
        assert.match(board.screen.text, /GAME OVER/)
    })
})

test("two players take turns, each with a score and a pyramid", async () => {
    const board = await startGame("2\x1b[Cg")
    const { screen } = board
    const squares = survey(screen)
    const turnOf = async player => {
        await advanceUntil(board, () => screen.text.includes(`PLAYER ${player}  (`))
        await board.advance(1700)
        return [screen.number("SCORE"), look(screen, squares).left, board.panel.lives]
    }
    assert.deepEqual(await turnOf(1), [0, 28, 4])
    for (const key of "ssa") await board.send(key, 310)
    assert.deepEqual(await turnOf(2), [0, 28, 4])
    for (const key of "dw") await board.send(key, 310)
    assert.deepEqual(await turnOf(1), [50, 26, 3])
    await board.send("myh")
    assert.deepEqual(table(screen), ["---  50", "---  25"])
})

test("Q's next hop is ready a fixed time after his last", async () => {
    for (const phase of [0, 130, 260]) {
        const { board, see } = await begin()
        await board.advance(phase)
        board.type("ss")
        assert.equal(await advanceUntil(board, () => see().q.row === 2, 1000, 1), 300)
    }
})

test("a game for two that is left keeps the score of the player who waits, and a tie keeps their order", async () => {
    for (const [first, signed] of [
        ["a", ["ONE  25"]],
        ["sa", ["ONE  25", "TWO  25"]],
    ]) {
        const board = await startGame("2\x1b[Cg")
        for (const keys of [first, "sa"]) {
            await board.advance(1700)
            for (const key of keys) await board.send(key, 310)
            await board.advance(1700)
        }
        await board.send("myh")
        await board.send(signed.length === 1 ? "\rone\r" : "\rone\rtwo\r")
        assert.deepEqual(table(board.screen), signed)
    }
})
