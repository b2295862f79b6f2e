import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { setTimeout as sleep } from "node:timers/promises"
import { explainOpenError } from "../../dist/board/connection.js"
import { SimulatedPort } from "../support/simulated-port.js"
import { Computer } from "./computer.js"
import { plugIn, qbert } from "./pty.js"
import { inTmux, QBERT } from "./tmux.js"

async function startPlaying(t) {
    const board = await new SimulatedPort().boot()
    const cable = await plugIn(t, board)
    const terminal = inTmux(t, `${QBERT} play --text --port ${cable.path}`)
    await terminal.shows(/g start/)
    terminal.keys("g", "s")
    await terminal.shows(/SCORE 10 /)
    return { board, cable, terminal }
}

describe("qbert play on a serial port", () => {
    test("plays and quits, and a second run wakes the board", async t => {
        const { cable, terminal } = await startPlaying(t)
        terminal.keys("Space")
        await terminal.ends(0)
        await inTmux(t, `${QBERT} play --port ${cable.path}`).shows(/g start/)
    })

    test("survives junk between frames, and spoilt and lost packets", async t => {
        const { board, terminal } = await startPlaying(t)
        terminal.keys("p")
        await terminal.shows(/PAUSED[^]*play on/)
        // tmux remembers the ink of blanks, so only a repaint is quite like a repaint.
        terminal.keys("C-l")
        await sleep(500)
        const picture = terminal.text("-e")
        let frames = 0
        board.spoil = bytes => {
            if (++frames % 5 === 0) return Buffer.from("\xfe\xfc junk \xfe\xfe\r\n", "latin1")
            return frames % 7 === 0
                ? bytes.with(20 % bytes.length, 0x55)
                : Buffer.concat([Buffer.from("noise"), bytes])
        }
        terminal.keys("C-l")
        await sleep(1500)
        board.spoil = bytes => bytes
        await sleep(1500)
        assert.equal(terminal.text("-e"), picture)
    })

    test("takes the Pico and not the UART's adapter, also when it returns under a new name", async t => {
        const computer = new Computer(t)
        const adapter = await computer.plugInAdapter()
        const board = await new SimulatedPort().boot()
        const cable = await computer.plugIn(board, "2e8a:420a", "ttyACM0")
        const terminal = inTmux(t, `PATH='${computer.env.PATH}' ${QBERT} play`)
        await terminal.shows(/g start/)
        await cable.unplug()
        await terminal.shows(/Waiting for the board/)
        await computer.plugIn(board, "2e8a:420a", "ttyACM1")
        await terminal.shows(/g start/)
        assert.equal(adapter.received, 0)
    })

    test("shows the title again after a reset", async t => {
        const { board, terminal } = await startPlaying(t)
        await board.boot()
        await terminal.shows(/g start/)
    })

    test("waits for an unplugged cable, and finds the game paused", async t => {
        const { cable, terminal } = await startPlaying(t)
        await cable.unplug()
        await terminal.shows(/Waiting for the board/)
        await cable.plug()
        await terminal.shows(/PAUSED[^]*SCORE 10 /)
        terminal.keys("p", "s")
        await terminal.shows(/SCORE 20 /)
    })

    test("finds a board again that was silent for five seconds", async t => {
        const { board, terminal } = await startPlaying(t)
        const { onData, write } = board
        board.onData = board.write = () => {}
        await sleep(5000)
        await terminal.shows(/Waiting for the board/)
        Object.assign(board, { onData, write })
        await terminal.shows(/PAUSED[^]*SCORE 10 /)
    })
})

describe("qbert play names the trouble in one line, before it looks at the terminal:", () => {
    async function assertRefuses(args, message, options) {
        const { status, output } = await qbert(["play", ...args], options)
        assert.match(output, /^qbert: .*\n$/)
        assert.match(output, message)
        assert.equal(status, 1)
    }

    test("no board", async t => {
        await assertRefuses(["--port", "/no/such/port"], /No board at \/no\/such\/port/)
        await assertRefuses([], /No board found.*--port/, new Computer(t))
    })

    test("several boards", async t => {
        const computer = new Computer(t)
        for (const name of ["ttyACM0", "ttyACM1"]) await computer.plugIn({}, "2e8a:420a", name)
        await assertRefuses([], /Several boards found: .*ttyACM0, .*ttyACM1.*--port/, computer)
    })

    test("a busy port", async t => {
        const { cable } = await startPlaying(t)
        await assertRefuses(["--port", cable.path], /is busy. Close/)
    })

    test("missing permission", () => {
        const error = new Error("Error: Permission denied, cannot open /dev/ttyACM0")
        assert.match(explainOpenError("/dev/ttyACM0", error).message, /No permission.*dialout/)
    })

    test("other firmware, silent or talking", async t => {
        for (const talks of [false, true]) {
            const device = { write: () => talks && device.onData(">>> SyntaxError\r\n") }
            await assertRefuses(
                ["--port", (await plugIn(t, device)).path],
                /other firmware.*qbert flash/,
            )
        }
    })
})
