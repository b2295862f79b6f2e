/* global window */
import assert from "node:assert/strict"
import { after, test } from "node:test"
import { DESKTOP, openPage, panelSays, shows, startBench } from "../support/browser.js"
import { SimulatedPort } from "../support/simulated-port.js"

const bench = await startBench()
after(bench.close)

/** Runs in the page: a Web Serial with one port, whose bytes go to and from the test. */
function installSerial() {
    const port = Object.assign(new EventTarget(), {
        getInfo: () => ({ usbVendorId: 0x2e8a }),
        setSignals: async () => {},
        close: async () => void (window.fromBoard = port.readable = port.writable = undefined),
        async open() {
            port.writable = new WritableStream({ write: bytes => window.toBoard([...bytes]) })
            port.readable = new ReadableStream({
                start: stream => (window.fromBoard = data => stream.enqueue(Uint8Array.from(data))),
                cancel: () => (window.fromBoard = undefined),
            })
        },
    })
    const value = Object.assign(new EventTarget(), {
        getPorts: async () => [],
        requestPort: async () => port,
    })
    Object.defineProperty(navigator, "serial", { value })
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
    await shows(page, /MAP \d/)
    await page.getByRole("button", { name: "Connect a board" }).click()
    await says(page, "Running on your board")
    await shows(page, /g start/)
    await page.keyboard.type("gsd")
    await shows(page, /SCORE 20/)
    await panelSays(page, "4 lit")

    board.transport.act(() => board.cabinet.parts.press("pause"))
    await shows(page, /PAUSED/)
    await panelSays(page, "blue")

    await board.boot()
    await shows(page, /g start/)
    await page.getByRole("button", { name: "Disconnect" }).click()
    await says(page, "Running in this page")
    await page.keyboard.type("gs")
    await shows(page, /SCORE 10/)
})

test("a port with no board behind it is reported, and the page plays on", async t => {
    const page = await openPage(t, bench, DESKTOP, plugIn({ write: () => {} }))
    await page.getByRole("button", { name: "Connect a board" }).click()
    await says(page, "The board does not answer")
    await page.keyboard.type("gs")
    await shows(page, /SCORE 10/)
})

test("a browser without Web Serial says so", async t => {
    const page = await openPage(t, bench, DESKTOP, page =>
        page.addInitScript("delete Navigator.prototype.serial"),
    )
    await says(page, "no Web Serial")
    assert.equal(await page.getByRole("button", { name: "Connect a board" }).count(), 0)
})
