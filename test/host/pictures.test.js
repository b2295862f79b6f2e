// The terminal's picture, read from a terminal emulator's cells as a player sees them.
import assert from "node:assert/strict"
import { describe, test } from "node:test"
import fc from "fast-check"
import { loadCatalogue } from "../../dist/firmware.js"
import { packetsOf } from "../../dist/link/packets.js"
import { StageModel } from "../../dist/stage/model.js"
import { HalfBlockPainter } from "../../dist/terminal/halfblocks.js"
import { COLOUR_LETTERS } from "../../host/pack/colours.ts"
import { advanceUntil, AGAIN, assertRepaintsAlike, powerUp, startGame } from "../support/cabinet.js"
import { PadButton } from "../../src/cabinet/protocol.ts"
import { playUntil } from "../support/qbert-bot.js"
import { solution } from "../support/shooter.js"
import { sightsOf } from "../support/sights.js"
import { spectate } from "../support/spectator.js"
import { Terminal } from "../support/terminal.js"

const { art } = loadCatalogue()
const [ORANGE, RED, PURPLE, BACKGROUND] = [0xff8710, 0xf02830, 0xc860ff, 0x080810]
const YELLOW = COLOUR_LETTERS.indexOf("y")
const begin = (keys, options) => startGame(keys, { pictures: true, ...options })
const placesOf = (screen, colour) =>
    screen.pixels.flatMap((row, y) => row.flatMap((it, x) => (it === colour ? [{ x, y }] : [])))
/** The little Qs that count the lives are orange too. */
const isRightOfLives = ({ x }) => x > 24
const topOfQ = screen =>
    Math.min(
        ...placesOf(screen, ORANGE)
            .filter(isRightOfLives)
            .map(({ y }) => y),
    )

/** Writes what is seen in the picture of classic Q*bert as the letters that the bot knows. */
function lettersOf(screen, squares, fresh) {
    const { pixels } = screen
    const lines = Array.from({ length: 2 * squares.length }, () => "   ")
    for (const { x, y, line } of squares) {
        const above = [-2, -1].flatMap(up => pixels[y + up].slice(x - 2, x + 2))
        const count = colour => above.filter(it => it === colour).length
        const isTall = pixels[y - 5].slice(x - 3, x + 3).includes(PURPLE)
        const who =
            count(ORANGE) > 1
                ? "Q"
                : count(RED) > 3
                  ? "o"
                  : count(PURPLE) > 1
                    ? isTall
                        ? "S"
                        : "C"
                    : " "
        const top = [-1, 0, 1, 2].flatMap(down =>
            pixels[y + down].slice(x - 5 + 2 * Math.abs(down), x + 5 - 2 * Math.abs(down)),
        )
        lines[line - 1] = ` ${who} `
        lines[line] = top.includes(fresh) ? "///" : "   "
    }
    return { lines, text: lines.join("\n") }
}

test("a bot clears a round by the picture alone", async () => {
    const board = await begin("g")
    const { screen } = board
    const squares = Array.from({ length: 6 }, (_, row) =>
        Array.from({ length: row + 1 }, (_, place) => ({
            row,
            place,
            x: 40 + 5 * (2 * place - row),
            y: 7 + 6 * row,
        })),
    )
        .flat()
        .map((square, i) => ({ ...square, line: 2 * i + 1, column: 1 }))
    const fresh = screen.pixels[squares[20].y][squares[20].x]
    const eyes = {
        get screen() {
            return lettersOf(screen, squares, fresh)
        },
        get panel() {
            return board.panel
        },
        type: key => board.type(key),
        // It looks once a tick, when everyone has landed.
        advance: () => board.advance(500),
    }
    await board.advance(20)
    await playUntil(eyes, squares, () => screen.number("LEVEL") === 2)
    assert.match(screen.text, /SCORE 310[^]*LEVEL 2/)
})

test("a hop is an arc of at least 30 frames a second, whose first frame goes out at once", async () => {
    const board = await begin("g")
    await board.send("s", 500)
    const [start, { picture }] = [topOfQ(board.screen), board.screen]
    const [frames, heights] = [new Set(), []]
    board.type("d")
    assert.notEqual(board.screen.picture, picture)
    for (let millis = 0; millis < 208; millis += 16) {
        frames.add(board.screen.picture)
        heights.push(topOfQ(board.screen))
        await board.advance(16)
    }
    assert.ok(frames.size >= 7, `${frames.size} frames`)
    assert.ok(Math.min(...heights) < start && topOfQ(board.screen) === start + 6)
})

test("nothing is sent while the picture stands still, and a hop sends only its cells", async () => {
    const board = await begin("g")
    const { bytes } = board.screen
    await board.advance(500)
    assert.equal(board.screen.bytes, bytes)
    board.type("s")
    assert.ok(board.screen.bytes - bytes < 2000)
})

test("the keys show for the first hops, and a lost life is a speech bubble", async () => {
    const board = await begin("g")
    assert.match(board.screen.text, /SCORE 0[^]*BEST 0[^]*LEVEL 1[^]*TIME 2:00[^]*TARGET/)
    assert.match(board.screen.text, /a up-left/)
    for (const key of "ssss") await board.send(key, 500)
    assert.doesNotMatch(board.screen.text, /up-left/)
    await board.advance(500)
    await board.send("a", 1000)
    assert.match(board.screen.text, /FELL OFF![^]*@!#\?@!/)
})

test("t goes round pictures, colour text and plain, and the bomb is always text", async () => {
    const board = await powerUp({ pictures: true })
    const looks = []
    for (const keys of ["t", "t", "t", "4g"]) {
        await board.send(keys, AGAIN)
        const isColoured = board.screen.cells.flat().some(({ ink }) => ink >= 0)
        looks.push(board.screen.text.includes("▄") ? "pictures" : isColoured ? "colour" : "plain")
    }
    assert.deepEqual(looks, ["colour", "plain", "pictures", "colour"])
})

test("the shooter marks squares that an enemy can strike, until none is left", async () => {
    const board = await begin("3g")
    const keys = solution((await startGame("3g")).screen)
    const marks = []
    for (const key of keys) {
        await board.send(key, 400)
        marks.push(placesOf(board.screen, 0x701828).length)
    }
    assert.ok(Math.max(...marks) > 0 && marks.at(-1) === 0)
    await assertRepaintsAlike(board)
})

test("property: the picture reached step by step equals a repaint, also after lost packets", async () => {
    const step = fc.record({
        key: fc.constantFrom(..."ssddwa"),
        millis: fc.nat(900),
        lose: fc.boolean(),
    })
    const property = fc.asyncProperty(
        fc.nat(99),
        fc.array(step, { minLength: 8, maxLength: 12 }),
        async (seed, steps) => {
            const board = await begin("g", { seed })
            const deliver = board.cabinet.onFrame
            let losing = false
            board.cabinet.onFrame = frame => {
                const [packet] = packetsOf(frame)
                if (losing && packet.isReport && packet.serviceCommand === 0x80) losing = false
                else deliver(frame)
            }
            for (const { key, millis, lose } of steps) {
                losing = lose
                await board.send(key, millis)
            }
            losing = false
            await board.send("p", 1000)
            await assertRepaintsAlike(board)
        },
    )
    await fc.assert(property, { seed: 1, numRuns: 12 })
})

test("in the demo a finished round flashes, and the next has new colours", async () => {
    const board = await powerUp({ pictures: true })
    const sides = []
    await board.advance(21_000)
    await advanceUntil(
        board,
        () => sides.push(board.screen.pixels[44][8]) && /ROUND 2/.test(board.screen.text),
        170_000,
        150,
    )
    assert.ok(new Set(sides).size > 3 && sides.at(-1) !== sides[0])
})

describe("the painter", () => {
    function paint(columns, rows, trueColour) {
        const stage = new StageModel(art, "small")
        const screen = new Terminal(columns, rows)
        stage.sprite(
            0,
            art.pictures.findIndex(({ name }) => name === "QDownRight"),
            2,
            1,
            0,
            0,
        )
        const text = new HalfBlockPainter(stage, columns, rows, trueColour).paint(stage.frameAt(0))
        screen.write(text)
        return { screen, text }
    }

    test("centres the picture, as large as the window allows", () => {
        const area = ({ screen }) => placesOf(screen, ORANGE)
        const [small, large] = [area(paint(80, 24, true)), area(paint(200, 55, true))]
        assert.equal(large.length, 4 * small.length)
        assert.deepEqual(large[0], { x: 20 + 2 * small[0].x, y: 6 + 2 * small[0].y })
    })

    test("paints every cell itself, as GNU screen does not erase in colour", () => {
        const { screen, text } = paint(100, 30, true)
        assert.doesNotMatch(text, /\x1b\[\d*[JKX]/)
        assert.equal(screen.pixels[59][99], BACKGROUND)
    })

    test("keeps to the 240 fixed colours where there is no true colour", () => {
        assert.ok(
            paint(80, 24, false)
                .screen.pixels.flat()
                .every(it => it >= 16 && it < 256),
        )
    })
})

test("a shooter's turn that is played in the middle of a repaint hides no enemy", async () => {
    for (const wait of [0, 8, 20, 28, 36, 60]) {
        const board = await begin("3g", { level: 5 })
        await board.advance(1000)
        for (let i = 0; i < 8; i++) await board.send("\f", 15)
        await board.send("\f", wait)
        await board.send("i", 1500)
        await assertRepaintsAlike(board)
    }
})

test("hints name the device in hand, and the demo has none", async () => {
    const board = await begin("g")
    const hintsOf = async (facts, button) => {
        board.client.pad(facts | button)
        await board.advance(100)
        board.client.pad(facts)
        await board.advance(500)
        return board.screen.text.match(/\S (up|down)-(left|right)/g)?.map(hint => hint[0])
    }
    assert.deepEqual(await hintsOf(0, PadButton.Down), [..."<^v>"])
    assert.deepEqual(await hintsOf(PadButton.IsCorners, PadButton.X), [..."AXBY"])
    assert.equal(await hintsOf(PadButton.IsDiagonal, PadButton.Down), undefined)
    await board.send("m", 21_000)
    assert.match(board.screen.text, /DEMO/)
    assert.doesNotMatch(board.screen.text, /up-left/)
})

test("points pop up on a cube for a moment, and the lives are little Qs", async () => {
    const spectator = await spectate()
    const seen = pattern => sightsOf(spectator.stages[1], spectator.now, pattern)
    await spectator.send("2g", 400)
    await spectator.send("s", 300)
    assert.deepEqual(
        seen(/^Digits/).map(({ name, x, y }) => [name, x, y]),
        seen(/^QDown/).map(({ x, y }) => ["Digits25", x, y]),
    )
    await spectator.advance(500)
    assert.deepEqual([seen(/^Digits/), seen(/^Life/).length], [[], 4])
    await spectator.send("a", 600)
    assert.equal(seen(/^Life/).length, 3)
})

test("in a terminal of any size, points are letters under Q, and a banner is a bar", async () => {
    const spectator = await spectate()
    await spectator.send("2g", 400)
    await spectator.send("s", 100)
    await spectator.send("p", 200)
    const [stage] = spectator.stages
    for (const scale of [1, 1.5, 2]) {
        const [columns, rows] = [80 * scale, 24 * scale]
        const screen = new Terminal(columns, rows)
        const painter = new HalfBlockPainter(stage, columns, rows, true)
        screen.write(painter.paint(stage.frameAt(spectator.now)))
        const row = screen.lines.findLastIndex(line => line.includes("25"))
        const column = screen.lines[row].indexOf("25")
        assert.ok(Math.abs(row - 7.3 * scale) < 1 && Math.abs(column + 1 - 35 * scale) < 1)
        assert.deepEqual(screen.cells[row][column], { char: "2", ink: BACKGROUND, paper: 0xffffff })
        const bar = screen.cells.flat().filter(it => it.paper === stage.colours[YELLOW])
        assert.match(bar.map(it => it.char).join(""), /^ PAUSED /)
    }
})

test("in a terminal, the tops of a row do not touch", async () => {
    const { screen } = await begin("2g")
    const widest = screen.pixels[41]
    const runs = widest.map(it => (it === widest[40] ? "#" : " ")).join("")
    assert.equal(runs.match(/#+/g).length, 7)
})
