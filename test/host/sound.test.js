// What the buzzer is told to play. The emulator's test listens to its pin.
import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { StepByte, TICK_MILLIS, TuneByte } from "../../src/games/game.ts"
import { mistakes } from "../../host/pack/mistakes.ts"
import { tunes, tunesOf } from "../../host/pack/tunes.ts"
import { advanceUntil, powerUp } from "../support/cabinet.js"
import { playUntil } from "../support/qbert-bot.js"
import { hopsBetween, look, survey } from "../support/qbert.js"
import { solution } from "../support/shooter.js"

const NAMES = "C Db D Eb E F Gb G Ab A Bb B".split(" ")
const HOP = "A4 E5"
const START = "G4 C5 E5 G5 E5 A5 F5 B5 G5 C6"
const LAMENT = "G4 Gb4 F4 E4 Eb4 D4 Db4 C4 G3 C3"

function nameOf(hertz) {
    const pitch = 57 + Math.round(12 * Math.log2(hertz / 440))
    return `${NAMES[pitch % 12]}${Math.floor(pitch / 12)}`
}

/** A game whose start tune is over. `hear` types keys, and gives the notes of the time that follows. */
async function listen(keys, options = {}) {
    const tones = []
    const board = await powerUp({ ...options, onTone: hertz => tones.push(hertz) })
    const take = () => tones.splice(0).map(nameOf).join(" ")
    const hear = async (keys, millis) => {
        take()
        await board.send(keys, millis)
        return take()
    }
    await board.advance(1000)
    const start = await hear(keys, 1400)
    const squares = survey(board.screen)
    const see = () => look(board.screen, squares)
    return { board, screen: board.screen, start, hear, take, squares, see }
}

describe("a written tune", () => {
    /** Each step as its note, the milliseconds that it sounds, and those of the rest after it. */
    function stepsOf(notes, millis = 100) {
        const bytes = Buffer.from(tunesOf(tunes({ Tune: { millis, notes } })).tunes)
        const steps = []
        for (let at = TuneByte.Count; at < bytes.length; at += StepByte.Count) {
            const period = bytes.readUInt16LE(at + StepByte.Period)
            const times = [StepByte.SoundTicks, StepByte.RestTicks].map(it => bytes[at + it])
            const name = period === 0 ? "-" : nameOf(1e6 / period)
            steps.push([name, ...times.map(ticks => ticks * TICK_MILLIS)].join("/"))
        }
        return steps.join(" ")
    }

    test("has sharps, flats, low notes, lengths and rests", () => {
        assert.equal(
            stepsOf(" - F#4  Bb5:2\n- -:1.5 C1:.5 Cb5 "),
            "-/0/100 Gb4/100/0 Bb5/200/250 C1/50/0 B4/100/0",
        )
    })

    test("slides by even steps of pitch, and takes as long as it is written", () => {
        assert.equal(stepsOf("C5>C4:1.6"), "C5/40/0 Ab4/40/0 E4/40/0 C4/40/0")
    })

    test("has any length", () => {
        assert.equal(stepsOf("C4 D4 ".repeat(200)).split(" ").length, 400)
        assert.equal(stepsOf("C4 - - -", 1000), "C4/1000/2000 -/0/1000")
    })

    for (const [notes, message] of [
        ["C5 H5", /"H5" is not a note/],
        ["C5>", /"C5>" is not a note/],
        ["C4>B0", /too low/],
        ["C5:0", /lasts 0 ms/],
        ["C5:26", /lasts 2600 ms/],
    ]) {
        test(`"${notes}" is refused`, () => {
            stepsOf(notes)
            assert.match(mistakes.pop().message, message)
        })
    }
})

describe("Q*bert", () => {
    test("opens with a tune that a hop does not cut off", async () => {
        const { board, hear, take } = await listen("2")
        const opening = await hear("g", 500)
        await board.send("s", 900)
        assert.equal(`${opening} ${take()}`, START)
        assert.equal(await hear("d", 100), HOP)
    })

    test("is muted by n, even in the middle of a tune, and is silent in the demo", async () => {
        for (const keys of ["n2g", "ng"]) {
            const { start, hear } = await listen(keys)
            assert.deepEqual([start, await hear("s", 500)], ["", ""])
        }
        const { hear } = await listen("2")
        assert.equal(await hear("", 30_000), "")
        await hear("g", 500)
        assert.equal(await hear("n", 1000), "")
    })

    test("each kind of enemy has a sound of its own", async () => {
        const heard = new Set()
        for (let seed = 1; heard.size < 8; seed++) {
            assert.ok(seed < 10, `only ${[...heard]}`)
            const { hear, see } = await listen("2g", { seed, level: 5 })
            while (!see().cursing) {
                const notes = await hear("", 5)
                // The snake's is a slide from E3 to E4.
                if (!see().cursing && !["", "E4"].includes(notes)) heard.add(notes)
            }
        }
        assert.deepEqual([...heard].sort().join(" "), "B5 Bb2 D3 Db3 E3 Eb6 G3 Gb6")
    })

    test("no two curses are alike, and the last is followed by the game's end", async () => {
        const { board, hear } = await listen("g")
        const curses = []
        while (board.panel.lives > 1) curses.push((await hear("a", 2100)).split(" C2 ")[1])
        assert.equal(new Set(curses).size, 3)
        assert.ok(curses.every(curse => curse.split(" ").length === 8))
        assert.match(await hear("a", 4000), new RegExp(`^C2 (\\S+ ){8}${LAMENT}$`))
    })

    test("a disc rises, and the snake that follows it falls", async () => {
        const { board, hear, see } = await listen("2g", { seed: 2 })
        for (const key of "ssss") await hear(key, 310)
        const isNear = it => it.who === "S" && hopsBetween(it, see().q) <= 2
        await advanceUntil(board, () => see().enemies.some(isNear))
        assert.match(await hear("a", 1600), /^C5 G5 D5 .* A5 (\S+ ){12,}A2 E2$/)
    })

    test("a round ends with a fanfare", async () => {
        const { board, screen, squares, take } = await listen("2g", { seed: 4 })
        await playUntil(board, squares, () => screen.text.includes("BONUS"))
        await board.advance(1300)
        assert.match(take(), /E5 G5 C6 F5 A5 D6 G5 B5 E6 D6 C6$/)
    })

    test("property: a game is drawn at the very same times with a buzzer as without", async () => {
        async function timesOfQ(onTone) {
            const board = await powerUp({ level: 8, onTone })
            await board.advance(1000)
            await board.send("g")
            const squares = survey(board.screen)
            const moves = new Map()
            await playUntil(board, squares, () => {
                const { q } = look(board.screen, squares)
                const key = `${board.screen.number("LEVEL")} ${q?.row} ${q?.place}`
                if (!moves.has(key)) moves.set(key, board.cabinet.vm.now)
                return moves.size === 80
            })
            return [...moves]
        }
        assert.deepEqual(await timesOfQ(() => {}), await timesOfQ(undefined))
    })
})

test("the shooter sounds its start, a step, a wall, a miss, a hit, a cleared map and its end", async () => {
    const { screen, start, hear } = await listen("3g")
    const heard = new Set([start])
    for (const key of solution(screen)) heard.add(await hear(key, 1000))
    await hear("\r", 1400)
    while (!screen.text.includes("got next")) heard.add(await hear("w", 3000))
    const walled = await listen("3g")
    for (let i = 0; i < 13; i++) heard.add(await walled.hear("d", 100))
    assert.ok(
        ["A3", "E2", "A6 D3", "A4 C5 E5 A5 G5 A5"].every(it => heard.has(it)),
        `${[...heard]}`,
    )
    assert.ok([...heard].some(it => it.endsWith("E4 Eb4 C4 A3 Ab3 A2")))
    assert.equal(start, "A3 A3 C4 E4 Eb4 E4 A4")
})

test("the bomb's clock does not tick into a strike, and it bangs before it beeps", async () => {
    const { board, start, hear, take } = await listen("4g")
    assert.match(start, /^B5 B5 E6/)
    await hear("\t\t\t", 400)
    await advanceUntil(board, () => take() !== "")
    await board.advance(850)
    assert.match(await hear("\r", 500), /^E4 Bb3 (\S+ ){6}E3$/)
    await advanceUntil(board, () => board.panel.rgb === "purple", 400_000, 20)
    assert.match(await hear("", 2200), /(\S+ ){18,}C1 C7 C7/)
})
