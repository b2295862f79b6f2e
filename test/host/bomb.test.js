import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { describe, test } from "node:test"
import { Contact } from "../../src/games/bomb/box.ts"
import { KEYS, onScreen } from "../support/bomb.js"
import { advanceUntil, AGAIN, assertRepaintsAlike, powerUp, startGame } from "../support/cabinet.js"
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

test("the expert defuses 150 bombs without a strike, for 100 a module and a point for each second under ten minutes", async () => {
    const puzzles = new Set()
    for (let seed = 0; seed < 150; seed++) {
        const { board, hands } = await arm(seed)
        puzzles
            .add(`${hands.see().wires.length} wires`)
            .add(/stage 1\/(\d) +pressed/.exec(board.screen.text)[1])
        await defuse(hands, expert)
        assert.match(board.screen.text, /DEFUSED[^]*STRIKES 0,/, `seed ${seed}`)
        assert.doesNotMatch(board.screen.text, /GAME OVER/)
        const [, minutes, seconds] = /TIME (\d):(\d\d)/.exec(board.screen.text)
        const took = 300 - 60 * minutes - seconds
        assert.ok(Math.abs(board.screen.number("SCORE") - (500 + 600 - took)) <= 1)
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
                    assert.deepEqual([board.panel.digit, board.panel.lives], ["5", 2])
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
        /time +< 5:00>[^]*allowed < +2 +>[^]*merciful +< +no >[^]*tick-tock +< +on >/,
    )
    await board.send(`${left.repeat(30)}\t${right.repeat(5)}\t${right}${down}${left}`)
    assert.match(board.screen.text, /< 0:15>[^]*< +3 +>[^]*< yes >[^]*< off >/)
    await board.send(`${up.repeat(3)}${right}g`)
    assert.match(board.screen.text, /TIME 0:30[^]*STRIKES 0, 3 allowed/)
})

test("each strike adds a quarter to the clock's speed, and it explodes when time is out", async () => {
    for (const strikes of [0, 1, 2]) {
        const board = await powerUp()
        await board.send(`4${left.repeat(18)}`, 1000)
        board.type("g")
        await advanceUntil(board, () => /TIME 0:30/.test(board.screen.text), 250, 1)
        board.type(`\t\t\t${["", "\r", `\r${right}\r`][strikes]}`)
        const millis = await advanceUntil(board, exploded(board))
        assert.ok(Math.abs(millis - 30_000 / (1 + strikes / 4)) < 120, `${millis}`)
        await board.advance(200)
        assert.match(board.screen.text, /TIME 0:00[^]*The time ran out/)
    }
})

test("it explodes at one strike more than is allowed", async () => {
    for (let allowed = 0; allowed <= 3; allowed++) {
        const { board, hands } = await arm(1, down + left + left + right.repeat(allowed))
        for (let i = 0; i < allowed; i++) await hands.press("Password", "enter")
        assert.equal(board.panel.lives, 1)
        await hands.press("Password", "enter")
        await board.advance(100)
        assert.match(board.screen.text, /EXPLODED[^]*The password was[^]*Any key stops the alarm/)
        assert.deepEqual(board.panel, { digit: "5", lives: 0, rgb: "purple" })
        await assertRepaintsAlike(board)
    }
})

test("the capacitor fills in 50-100 s, and drains five times as fast while Enter repeats", async () => {
    const times = []
    for (let seed = 0; seed < 10; seed++) {
        const [idle, tended] = [await arm(seed), await arm(seed)]
        const full = await advanceUntil(idle.board, exploded(idle.board), 101_000, 100)
        const start = tended.board.cabinet.vm.now
        await tended.board.advance(40_000)
        await tended.hands.press("Capacitor", "enter")
        for (let i = 0; i < 6; i++) await tended.board.send("\r", 490)
        const later =
            tended.board.cabinet.vm.now -
            start +
            (await advanceUntil(tended.board, exploded(tended.board), 101_000, 100))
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
    assert.match(board.screen.text, /EXPLODED[^]*Any key stops/)
    await board.advance(300)
    await board.send("\r", AGAIN)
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
    assert.match(board.screen.text, /PAUSED[^]*TIME [45]:/)
    assert.doesNotMatch(board.screen.text, /Wires|o===|display|kHz|SERIAL/)
    await board.send("p")
    assert.deepEqual([hands.see().wires, hands.see().password], [wires, password])
})

test("the manual for printing says what the plain one says, in 80 columns", () => {
    const words = text => text.match(/\w+/g).join(" ")
    const html = manual("--html")
    assert.equal(
        words(html.slice(html.indexOf("<h1>")).replace(/<.*?>|&#\d+;/g, " ")),
        words(manual()),
    )
    assert.ok(
        manual()
            .split("\n")
            .every(line => line.length <= 80),
    )
})

test("each strike takes 50 from the bonus", async () => {
    const { board, hands } = await arm(3)
    const start = board.cabinet.vm.now - 250
    await hands.press("Password", "enter")
    await defuse(hands, expert)
    const took = Math.floor((board.cabinet.vm.now - start) / 1000)
    assert.ok(Math.abs(board.screen.number("SCORE") - (500 + 600 - took - 50)) <= 1)
})

test("Shift+Tab goes back, Tab passes over what is solved, and the hint counts the wires", async () => {
    const { board, hands } = await arm()
    assert.ok(board.screen.text.includes(`1-${hands.see().wires.length} cuts`))
    await SOLVERS.Wires(hands, expert)
    await board.send("\x1b[Z")
    assert.equal(hands.see().focus, "Capacitor")
    await board.send("\t")
    assert.equal(hands.see().focus, "Simon")
})

test("a held Enter or a double click is one answer", async () => {
    const { board, hands } = await arm()
    await board.send("\t\t\t\r", 500)
    for (let i = 0; i < 60; i++) await board.send("\r", 33)
    assert.equal(hands.see().strikes, 1)
    await board.send("\x1b[Z1", 120)
    const { strikes, stage } = hands.see()
    await board.send("1")
    assert.deepEqual([hands.see().strikes, hands.see().stage], [strikes, stage])
})

test("a page that is loaded again gets the box, though the bomb has stopped changing", async () => {
    const { board } = await arm(1, down + left + left)
    const faces = []
    board.client.options.onBox = face => faces.push(face)
    await board.advance(AGAIN)
    board.client.contact(Contact.Password + 4, true)
    await advanceUntil(board, exploded(board))
    await board.send("x", AGAIN)
    const last = faces.splice(0).at(-1)
    assert.match(Buffer.from(last).toString(), /The password was/)
    board.client.detach()
    board.client.attach()
    await board.advance(AGAIN)
    assert.deepEqual(faces.at(-1), last)
})

describe("contacts are levels:", () => {
    test("a capacitor that is let go during a pause charges again", async () => {
        const { board } = await arm()
        board.client.contact(Contact.Capacitor, true)
        await board.send("p", AGAIN)
        board.client.contact(Contact.Capacitor, false)
        await board.send("p", 5000)
        assert.match(board.screen.text, /[1-9]\d?% charging/)
    })

    test("letting go of the fatal button leaves the alarm on", async () => {
        const { board } = await arm(1, down + left + left)
        const enter = Contact.Password + 4
        await board.advance(100)
        for (const closed of [true, false]) {
            board.client.contact(enter, closed)
            await board.advance(300)
        }
        assert.match(board.screen.text, /Any key stops the alarm/)
    })
})
