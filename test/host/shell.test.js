import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { LinkClient } from "../../dist/link/client.js"
import { packetsOf } from "../../dist/link/packets.js"
import { Mode } from "../../src/shell/mode.ts"
import { table } from "../support/scores.js"
import { Terminal } from "../support/terminal.js"
import { advanceUntil, assertRepaintsAlike, powerUp, startGame } from "../support/cabinet.js"
import { look, survey } from "../support/qbert.js"
import { playUntil } from "../support/qbert-bot.js"

const TITLE_PANEL = { digit: "0", lives: 0, rgb: "white" }
const isColoured = screen => screen.cells.flat().some(({ ink, paper }) => ink >= 0 || paper >= 0)

describe("the title", () => {
    test("gives instructions, with a white 0 on the panel and on its copy", async () => {
        const board = await powerUp()
        assert.match(board.screen.text, /up-left[^]*g start/)
        assert.deepEqual(board.panel, TITLE_PANEL)
        assert.deepEqual(
            board.screen.lines.slice(0, 3).map(line => line.slice(63, 79)),
            ["              _ ", "( )( )( )( ) | |", "(R)(G)(B)    |_|"],
        )
        await assertRepaintsAlike(board)
    })

    test("ignores hops and pause", async () => {
        const board = await powerUp()
        const { bytes } = board.screen
        board.press("pause")
        await board.send("wasdp")
        assert.equal(board.screen.bytes, bytes)
    })

    test("is a menu, in which the arrows and Enter reach each game, a set-up and the scores", async () => {
        const [down, up] = ["\x1b[B", "\x1b[A"]
        const reached = {
            "": /^ Q\*BERT {2}/,
            [down]: /ARCADE/,
            [down + down + "\x1b[C"]: /PLAYER 1/,
            [down.repeat(3)]: /SHOOTER/,
            [up]: /HIGH SCORES/,
        }
        for (const [keys, screen] of Object.entries(reached))
            assert.match((await startGame(`${keys}\r`)).screen.text, screen)
    })

    test("offers to mute only where something can sound", async () => {
        const offers = async (keys, options) =>
            /n mute/.test((await startGame(keys, options)).screen.text)
        assert.deepEqual(
            [await offers("g"), await offers("g", { onTone() {} }), await offers("4g")],
            [false, true, true],
        )
    })

    test("comes back with m", async () => {
        const board = await startGame()
        await board.send("m")
        assert.deepEqual(board.panel, TITLE_PANEL)
        assert.equal(board.screen.picture, (await powerUp()).screen.picture)
    })
})

describe("g", () => {
    test("starts afresh in mid-game, in a freeze and after the end", async () => {
        const { text } = (await startGame()).screen
        for (const falls of [0, 1, 4]) {
            const board = await startGame()
            await board.send("s", 500)
            for (let i = 0; i < falls; i++) await board.send("a", falls === 1 ? 100 : 2100)
            await board.send("g")
            assert.equal(board.screen.text, text.replace("BEST 0 ", "BEST 10"))
        }
    })

    test("seeds from the timer unless the host gave a seed", async () => {
        const screens = async seed => {
            const seen = new Set()
            for (let wait = 0; wait < 6; wait++) {
                const board = await powerUp({ seed })
                await board.advance(wait)
                await board.send("g", 6600)
                seen.add(board.screen.text)
            }
            return seen.size
        }
        assert.equal(await screens(0), 1)
        assert.ok((await screens(undefined)) > 2)
    })
})

describe("pause", () => {
    const ways = { button: board => board.press("pause"), p: board => board.type("P") }
    for (const [name, toggle] of Object.entries(ways)) {
        test(`by ${name} stops both clocks and drops other keys`, async () => {
            const [board, twin] = [await startGame(), await startGame()]
            for (const each of [board, twin]) await each.advance(3333)
            toggle(board)
            await board.advance(40)
            assert.match(board.screen.text, /PAUSED/)
            assert.deepEqual(board.panel, { digit: "1", lives: 4, rgb: "blue" })
            const { bytes } = board.screen
            await board.send("sgmt h1", 200_000)
            assert.equal(board.screen.bytes, bytes)
            toggle(board)
            await Promise.all([board.advance(100), twin.advance(100)])
            for (let i = 0; i < 200; i++) {
                assert.equal(board.screen.picture, twin.screen.picture)
                await Promise.all([board.advance(7), twin.advance(7)])
            }
        })
    }
})

test("space darkens the panel and hands the terminal back, until the next key", async () => {
    const board = await startGame()
    await board.send(" g", 30_000)
    assert.deepEqual(board.panel, { digit: "", lives: 0, rgb: "off" })
    assert.equal(board.screen.text.trim(), "")
    assert.ok(!board.screen.cursorHidden && !isColoured(board.screen))
    await board.send("g")
    assert.deepEqual(board.panel, TITLE_PANEL)
})

test("t switches the theme anywhere, and the choice lasts", async () => {
    const board = await powerUp()
    assert.ok(isColoured(board.screen))
    for (const key of "tgm g") {
        await board.send(key)
        assert.ok(!isColoured(board.screen))
    }
    await board.send("gt")
    assert.ok(isColoured(board.screen))
})

test("a whole game is ASCII and VT100, has no line feed and never scrolls", async () => {
    let sent = ""
    const board = await startGame("g", {
        onOutput: bytes => (sent += String.fromCharCode(...bytes)),
    })
    await playUntil(board, survey(board.screen), () => false)
    await board.send("tm ")
    const known = /\x1b\[[\d;]*[A-DHJKm]|\x1b\[\?25[hl]|\x1b[78DM]|[ -~\b]/g
    assert.equal(sent.replace(known, ""), "")
    assert.equal(board.screen.buffer.baseY, 0)
})

test("100 KB of noise leaves the firmware alive and prompt", async () => {
    const board = await startGame()
    let state = 1
    const noise = Uint8Array.from(
        { length: 100_000 },
        () => (state = (state * 48271) % 0x7fffffff) >> 8,
    )
    for (let i = 0; i < noise.length; i += 1000) await board.send(noise.subarray(i, i + 1000), 10)
    for (const flood of [noise, "my2gs".repeat(10_000), "mytn".repeat(10_000)])
        await board.send(flood)
    await board.advance(300)
    await board.send("\r", 300)
    if (board.panel.rgb === "blue") board.type("p")
    await board.send("my1g", 0)
    await advanceUntil(
        board,
        () => survey(board.screen).length === 21 && /TIME 2:00/.test(board.screen.text),
        500,
    )
    const squares = survey(board.screen)
    await board.send("d", 50)
    assert.equal(look(board.screen, squares).q.row, 1)
})

describe("a slip of the finger", () => {
    test("that leaves classic Q*bert at once still enters its score", async () => {
        for (const key of "gm ") {
            const board = await startGame()
            await board.send(`s${key}`)
            await board.send("xmh")
            assert.deepEqual(table(board.screen), ["---  10"], `after "${key}"`)
        }
    })

    test("in any other game asks first, with the clock stopped, and only y confirms", async () => {
        const board = await startGame("4g")
        await board.send("clamp")
        assert.doesNotMatch(board.screen.text, /END THE GAME|g start/)
        await board.send(" ", 200_000)
        await board.send(" \rgm")
        assert.match(board.screen.text, /END THE GAME[^]*TIME 5:00/)
        await board.send("y")
        assert.equal(board.panel.rgb, "off")
    })
})

test("a game that starts above level 1 is not recorded", async () => {
    const board = await startGame("g", { level: 3 })
    await board.send("s")
    assert.match(board.screen.text, /SCORE 10[^]*LEVEL 3/)
    await board.send("mh")
    assert.deepEqual(table(board.screen), [])
})

describe("while the screen takes every packet,", () => {
    async function flood(board, millis) {
        for (let time = 0; time < millis; time += 10) await board.send("\f", 10)
    }

    test("a computer that falls silent is still missed, which pauses the game", async () => {
        const board = await startGame()
        board.cabinet.onBeat = () => {}
        await flood(board, 3000)
        board.client.heartbeat()
        await board.advance(500)
        assert.equal(board.client.state.mode, Mode.Paused)
    })

    test("a choice is still saved", async () => {
        const board = await powerUp()
        await flood(board, 500)
        board.type("t")
        await flood(board, 1000)
        const later = await powerUp({ flash: board.flash })
        assert.ok(!isColoured(later.screen))
    })
})

test("a seed and the plain theme end with the terminal that asked for them", async () => {
    const screens = new Set()
    for (let wait = 0; wait < 4; wait++) {
        const { cabinet, client } = await powerUp()
        const screen = new Terminal()
        const join = options => {
            const next = new LinkClient(frame => cabinet.vm.receive(frame), options)
            cabinet.onFrame = frame => packetsOf(frame).forEach(packet => next.receive(packet))
            cabinet.onBeat = () => next.heartbeat()
            next.attach()
            cabinet.advance(1000 + wait)
            return next
        }
        client.detach()
        join({ seed: 5, plain: true })
        join({ onOutput: bytes => screen.write(bytes) }).type(Buffer.from("3g"))
        cabinet.advance(500)
        assert.ok(isColoured(screen))
        screens.add(screen.text)
    }
    assert.ok(screens.size > 1)
})
