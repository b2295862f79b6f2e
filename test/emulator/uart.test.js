import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { jitter } from "../bench/figures.js"
import { PicoPlayer } from "../bench/pico-player.js"
import { absent, boardFile, EmulatedCabinet } from "./cabinet.js"

function assertSameScreens(cabinet, millis) {
    cabinet.usb.type("p")
    cabinet.run(millis)
    assert.match(cabinet.usb.screen.text, /PAUSED/)
    assert.equal(cabinet.uart.screen.picture, cabinet.usb.screen.picture)
    assert.equal(cabinet.uart.chip.misuses, 0)
}

describe("a plain terminal on an emulated Pico's UART chip", { skip: absent }, () => {
    test("plays with no computer, and gets both keys of each pair 1-40 ms apart", () => {
        const cabinet = new EmulatedCabinet({ host: false, baud: 115200 })
        const { uart } = cabinet
        const random = jitter(1)
        cabinet.await(uart, /g start/)
        cabinet.run(500)
        // The first key moves down the menu, and the second back up.
        const menu = uart.screen.picture
        uart.type("\t")
        cabinet.run(300)
        assert.notEqual(uart.screen.picture, menu)
        uart.type("\x1b[A")
        for (let i = 0; i < 120; i++) {
            cabinet.run(9 * random())
            uart.type("\t")
            cabinet.pico.after(1 + (i % 40), () => uart.type("\x1b[A"))
            cabinet.run(300)
            assert.equal(uart.screen.picture, menu, `${1 + (i % 40)} ms apart`)
        }
    })

    test("shares a game with USB, at 9600 baud, which does not slow it", () => {
        const file = { ...boardFile("qbert_pico"), uart: "baud=9600" }
        const cabinet = new EmulatedCabinet({ file, baud: 9600 })
        cabinet.await(cabinet.usb, /g start/)
        const player = new PicoPlayer(cabinet, cabinet.usb, jitter(1))
        player.begin()
        player.play(() => player.level === 2, { paced: false })
        cabinet.uart.type("\x1b[B")
        assertSameScreens(cabinet, 3000)
        assert.ok(Math.max(...player.clockErrors) < 40, `${player.clockErrors}`)
    })

    test("may be missing, plugged in, pulled and plugged in again", () => {
        const cabinet = new EmulatedCabinet()
        const { usb, uart } = cabinet
        cabinet.await(usb, /g start/)
        uart.plugIn()
        cabinet.await(uart, /g start/, 1500)
        usb.type("g")
        cabinet.await(uart, /TIME/, 1000)
        uart.type("s")
        cabinet.await(usb, /SCORE 10 /)
        uart.unplug()
        usb.type("s")
        cabinet.await(usb, /SCORE 20 /)
        uart.plugIn()
        assertSameScreens(cabinet, 1500)
    })

    test("is not looked for during play", () => {
        const cabinet = new EmulatedCabinet()
        let looks = 0
        cabinet.i2c.get = () => void looks++
        const looksAfter = keys => {
            cabinet.usb.type(keys)
            cabinet.run(100)
            looks = 0
            cabinet.run(1200)
            return looks
        }
        cabinet.await(cabinet.usb, /g start/)
        assert.equal(looksAfter("g"), 0)
        assert.ok(looksAfter("p") >= 2)
    })

    test("stops the runtime while it holds the bus low, and play goes on once it lets go", () => {
        const cabinet = new EmulatedCabinet({ host: false, baud: 115200 })
        cabinet.await(cabinet.uart, /g start/)
        cabinet.i2c.heldLow = true
        cabinet.run(100)
        let passes = 0
        cabinet.pico.onPass = () => passes++
        cabinet.run(500)
        assert.equal(passes, 0)
        cabinet.i2c.heldLow = false
        cabinet.uart.type("g")
        cabinet.await(cabinet.uart, /TIME/)
    })

    test("leaves the game running when USB goes, and pauses it when it goes too", () => {
        const cabinet = new EmulatedCabinet({ baud: 115200 })
        cabinet.await(cabinet.usb, /g start/)
        cabinet.uart.type("g")
        cabinet.usb.silent = true
        cabinet.run(2000)
        assert.equal(cabinet.panel.rgb, "green")
        cabinet.uart.unplug()
        cabinet.run(600)
        assert.equal(cabinet.panel.rgb, "blue")
    })
})
