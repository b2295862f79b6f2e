/* global window */
import assert from "node:assert/strict"
import { after, test } from "node:test"
import { setTimeout as sleep } from "node:timers/promises"
import { loadCatalogue } from "../../dist/firmware.js"
import { DESKTOP, openPage, panelSays, shows, startBench } from "../support/browser.js"
import { compileProgram } from "../support/programs.js"
import { SimulatedPort } from "../support/simulated-port.js"

const { build } = loadCatalogue()
const bench = await startBench()
after(bench.close)

/** Runs in the page: a Web Serial that remembers grants. The user's choices wait in `choices`. */
function installSerial() {
    const granted = new Set()
    const makePort = (usbVendorId, isBoard) => ({
        getInfo: () => ({ usbVendorId }),
        async close() {
            this.readable = this.writable = undefined
        },
        async open() {
            if (window.unplugged || this.readable)
                throw new DOMException("Failed to open serial port.", "NetworkError")
            this.writable = new WritableStream({
                write: bytes => isBoard && window.toBoard([...bytes]),
            })
            this.readable = new ReadableStream({
                start(stream) {
                    if (!isBoard) return
                    window.fromBoard = data => stream.enqueue(Uint8Array.from(data))
                    window.unplug = () =>
                        (window.unplugged = !stream.error(
                            new DOMException("The device has been lost.", "NetworkError"),
                        ))
                },
            })
        },
    })
    const ports = { board: makePort(0x0403, true), other: makePort(0x2e8a, false) }
    window.choices = []
    const value = {
        getPorts: async () => [...granted],
        async requestPort({ filters }) {
            while (window.choices.length === 0)
                await new Promise(resolve => setTimeout(resolve, 20))
            const port = ports[window.choices.shift()]
            if (!filters.some(it => it.usbVendorId === port?.getInfo().usbVendorId))
                throw new DOMException("No port selected by the user.", "NotFoundError")
            return granted.add(port) && port
        },
    }
    Object.defineProperty(navigator, "serial", { value })
}

async function connect(page, choice) {
    await page.evaluate(choice => window.choices.push(choice), choice)
    await page.getByRole("button", { name: "Connect a board" }).click()
}

const plugIn = board => async page => {
    await page.exposeFunction("toBoard", bytes => board.write(Uint8Array.from(bytes)))
    await page.addInitScript(installSerial)
    board.onData = bytes =>
        page.evaluate(bytes => window.fromBoard?.(bytes), [...bytes]).catch(() => {})
}

const says = (page, hasText) => page.getByRole("status").filter({ hasText }).waitFor()

test("a connected board plays, its panel is mirrored, and a reset is survived", async t => {
    const board = await new SimulatedPort().boot()
    t.after(() => board.close())
    const page = await openPage(t, bench, DESKTOP, plugIn(board))
    await page.keyboard.type("3g")
    await shows(page, /TURN 0/)
    await connect(page, "board")
    await says(page, "Running on your board")
    await shows(page, /g start/)
    await page.keyboard.type("gsd")
    await shows(page, /\b20\. SCORE/)
    await panelSays(page, "4 lit")

    board.transport.act(() => board.cabinet.parts.press("pause"))
    await shows(page, /PAUSED/)
    await panelSays(page, "blue")

    await board.boot()
    await shows(page, /g start/)
    await page.getByRole("button", { name: "Disconnect" }).click()
    await says(page, "Running in this page")
    await shows(page, /PAUSED[^]*TURN 0/)
})

test("a long message is whole on a phone", async t => {
    const board = await new SimulatedPort().boot()
    t.after(() => board.close())
    const page = await openPage(t, bench, { viewport: { width: 412, height: 780 } }, plugIn(board))
    await connect(page, "other")
    await says(page, "The board does not answer")
    const { x, y, width } = await page.getByRole("status").boundingBox()
    assert.deepEqual([x, y, width], [0, 0, 412])
})

test("a cancel, a wrong port and a pulled cable each have their message, and the user can choose again", async t => {
    const board = await new SimulatedPort().boot()
    t.after(() => board.close())
    const page = await openPage(t, bench, DESKTOP, plugIn(board))
    await page.keyboard.type("gs")
    await connect(page, "nothing")
    await says(page, "No port was chosen")
    await shows(page, /PAUSED/)
    await connect(page, "other")
    await says(page, "The board does not answer")
    await connect(page, "board")
    await says(page, "Running on your board")
    await page.evaluate("unplug()")
    await says(page, "The board is unplugged")
    await page.evaluate("unplugged = false")
    await says(page, "Running on your board")
    await shows(page, /g start/)
})

test("a browser without Web Serial says so", async t => {
    const page = await openPage(t, bench, DESKTOP, page =>
        page.addInitScript("delete Navigator.prototype.serial"),
    )
    await says(page, "Chrome and Edge can also reach a board")
    assert.equal(await page.getByRole("button", { name: "Connect a board" }).count(), 0)
})

test("a cable that is pulled during the handshake is not blamed on the firmware", async t => {
    const board = await new SimulatedPort().boot()
    t.after(() => board.close())
    const page = await openPage(t, bench, DESKTOP, plugIn(board))
    board.spoil = bytes => (Buffer.from(bytes).includes(build) ? new Uint8Array() : bytes)
    await connect(page, "board")
    await page.waitForFunction("window.unplug")
    await sleep(1000)
    await page.evaluate("unplug()")
    await says(page, "unplugged while connecting")
})

test("a port that comes back with another program is named, and the page plays on by itself", async t => {
    const other = await compileProgram("test/host/fixtures/idle.ts")
    const board = await new SimulatedPort().boot()
    t.after(() => board.close())
    const page = await openPage(t, bench, DESKTOP, plugIn(board))
    await connect(page, "board")
    await says(page, "Running on your board")
    await page.evaluate("unplug()")
    await board.boot(other)
    await page.evaluate("unplugged = false")
    await says(page, "runs DeviceScript, but not this game")
    await page.getByRole("button", { name: "Connect a board" }).waitFor()
    await shows(page, /g start/)
})
