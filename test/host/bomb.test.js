import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { describe, test } from "node:test"
import { KEYS, onScreen } from "../support/bomb.js"
import { advanceUntil, assertRepaintsAlike, powerUp, startGame } from "../support/cabinet.js"
import { defuse, SOLVERS } from "../support/defuser.js"
import { Expert } from "../support/expert.js"

const manual = (...args) =>
    execFileSync(process.execPath, ["dist/cli.js", "manual", ...args], { encoding: "utf8" })
const expert = new Expert(manual())
const { up, down, left, right } = KEYS
const exploded = board => () => board.screen.text.includes("EXPLODED")

async function arm(seed = 1, setUp = "", options = {}) {
    const board = await startGame(`4${setUp}g`, { seed, ...options })
    return { board, hands: onScreen(board) }
}

test("the expert defuses 500 bombs without a strike", async () => {
    const puzzles = new Set()
    for (let seed = 0; seed < 500; seed++) {
        const { board, hands } = await arm(seed)
        puzzles
            .add(`${hands.see().wires.length} wires`)
            .add(/stage 1\/(\d) +pressed/.exec(board.screen.text)[1])
        await defuse(hands, expert)
        assert.match(board.screen.text, /GAME OVER[^]*DEFUSED[^]*STRIKES 0 /, `seed ${seed}`)
    }
    assert.deepEqual([...puzzles].sort(), ["3 wires", "4", "4 wires", "5", "5 wires", "6 wires"])
})

describe("a wrong move gives exactly one strike, and can be put right, in", () => {
    for (const [name, solve] of Object.entries(SOLVERS)) {
        test(name, async () => {
            for (let seed = 0; seed < 8; seed++) {
                const { board, hands } = await arm(seed)
                await solve(hands, expert, () => {
                    assert.deepEqual([hands.see().strikes, hands.see().solved], [1, []])
                    assert.deepEqual(board.panel, { digit: "5", lives: 2, rgb: "red" })
                })
                assert.deepEqual([hands.see().strikes, hands.see().solved], [1, [name]])
            }
        })
    }

    test("Simon, whatever the strikes before", async () => {
        for (let seed = 0; seed < 12; seed++) {
            const { hands } = await arm(seed, down + right)
            for (let i = 0; i <= seed % 2; i++) await hands.press("Password", "enter")
            await SOLVERS.Simon(hands, expert, () => {})
            assert.deepEqual([hands.see().strikes, hands.see().solved], [2 + (seed % 2), ["Simon"]])
        }
    })
})

test("the set-up starts at its defaults, and keeps to its limits", async () => {
    const board = await powerUp()
    await board.send("4")
    assert.match(
        board.screen.text,
        /time +< 5:00 >[^]*allowed < 2 >[^]*merciful +< no >[^]*tick-tock +< on >/,
    )
    await board.send(`${left.repeat(30)}\t${right.repeat(5)}\t\r${down}${left}`)
    assert.match(board.screen.text, /< 0:15 >[^]*< 3 >[^]*< yes >[^]*< off >/)
    await board.send(`${up.repeat(3)}${right}g`)
    assert.match(board.screen.text, /TIME 0:30.*STRIKES 0 of 3/)
})

test("each strike adds a quarter to the clock's speed, and it explodes when time is out", async () => {
    for (const strikes of [0, 1, 2]) {
        const board = await powerUp()
        await board.send(`4${left.repeat(18)}g`, 50)
        await advanceUntil(board, () => /TIME 0:30/.test(board.screen.text), 250, 1)
        board.type(`\t\t\t${"\r".repeat(strikes)}`)
        const millis = await advanceUntil(board, exploded(board))
        assert.ok(Math.abs(millis - 30_000 / (1 + strikes / 4)) < 120, `${millis}`)
        assert.match(board.screen.text, /TIME 0:00/)
    }
})

test("it explodes at one strike more than is allowed", async () => {
    for (let allowed = 0; allowed <= 3; allowed++) {
        const { board, hands } = await arm(1, down + left + left + right.repeat(allowed))
        for (let i = 0; i < allowed; i++) await hands.press("Password", "enter")
        assert.equal(board.panel.lives, 1)
        await hands.press("Password", "enter")
        await board.advance(100)
        assert.match(board.screen.text, /GAME OVER[^]*EXPLODED/)
        assert.deepEqual(board.panel, { digit: "5", lives: 0, rgb: "purple" })
        await assertRepaintsAlike(board)
    }
})

test("the capacitor fills in 50-100 s, and drains five times as fast while Enter repeats", async () => {
    const times = []
    for (let seed = 0; seed < 10; seed++) {
        const [idle, tended] = [await arm(seed), await arm(seed)]
        const full = await advanceUntil(idle.board, exploded(idle.board), 101_000, 100)
        await tended.board.advance(40_000)
        await tended.hands.press("Capacitor", "enter")
        for (let i = 0; i < 6; i++) await tended.board.send("\r", 490)
        const later =
            43_000 + (await advanceUntil(tended.board, exploded(tended.board), 101_000, 100))
        assert.ok(Math.abs(later - full - 6 * 3510) < 300, `${later - full}`)
        times.push(full)
    }
    assert.ok(Math.min(...times) > 49_500 && Math.max(...times) - Math.min(...times) > 20_000)
})

describe("an explosion rings the terminal's bell", () => {
    async function explode(keys) {
        const heard = { bells: 0 }
        const onOutput = bytes => (heard.bells += bytes.filter(byte => byte === 7).length)
        const { board } = await arm(1, down + left + left + keys, { onOutput })
        await board.send("\t\t\t\r", 10_250)
        return { board, heard }
    }

    for (const [name, hush] of [
        ["a key", it => it.type("x")],
        ["the button", it => it.press("pause")],
    ]) {
        test(`until ${name}`, async () => {
            const { board, heard } = await explode("")
            hush(board)
            await board.advance(5000)
            assert.equal(heard.bells, 21)
        })
    }

    test("for two seconds if merciful", async () =>
        assert.equal((await explode(down + right)).heard.bells, 4))
    test("unless muted", async () => assert.equal((await explode("n")).heard.bells, 0))
})

test("an Enter that is held as the bomb explodes leaves the score to be signed", async () => {
    const board = await powerUp({ seed: 7 })
    await board.send(`4${left.repeat(19)}g`, 1000)
    const hands = onScreen(board)
    await SOLVERS.Wires(hands, expert)
    await hands.press("Capacitor", "enter")
    for (let held = 0; held < 16_000; held += 40) await board.send("\r", 40)
    assert.match(board.screen.text, /EXPLODED[^]*Enter signs it/)
    await board.advance(300)
    await board.send("\rzxv\r")
    assert.match(board.screen.text, /1\. ZXV +100/)
})

test("all six modules show under their names, Tab goes round, and a pause hides them", async () => {
    const { board, hands } = await arm()
    const names = []
    for (let i = 0; i < 7; i++) {
        names.push(hands.see().focus)
        await board.send("\t", 100)
    }
    assert.equal(names.join(" "), "Wires Simon Memory Password Morse Capacitor Wires")
    const { wires, password } = hands.see()
    await board.send("p", 100_000)
    assert.match(board.screen.text, /PAUSED[^]*TIME 5:00/)
    assert.doesNotMatch(board.screen.text, /Wires|o===|display|kHz|SERIAL/)
    await board.send("p")
    assert.deepEqual([hands.see().wires, hands.see().password], [wires, password])
})

test("the manual for printing says what the plain one says, in 80 columns", () => {
    const words = text => text.match(/\w+/g).join(" ")
    const html = manual("--html")
    assert.equal(words(html.slice(html.indexOf("<h1>")).replace(/<.*?>/g, " ")), words(manual()))
    assert.ok(
        manual()
            .split("\n")
            .every(line => line.length <= 80),
    )
})
