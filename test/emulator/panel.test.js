import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { jitter } from "../bench/figures.js"
import { PicoPlayer } from "../bench/pico-player.js"
import { absent, boardFile, EmulatedCabinet } from "./cabinet.js"

function assertPanelFollowsTheGame(cabinet) {
    const { usb } = cabinet
    cabinet.await(usb, /g start/)
    cabinet.run(300)
    const steps = [
        ["", { digit: "0", lives: 0, rgb: "white" }],
        ["g", { digit: "1", lives: 4, rgb: "green" }],
        ["w", { digit: "1", lives: 3, rgb: "red" }],
        ["p", { digit: "1", lives: 3, rgb: "blue" }],
        ["p ", { digit: "", lives: 0, rgb: "off" }],
    ]
    for (const [keys, panel] of steps) {
        usb.type(keys)
        cabinet.run(200)
        assert.deepEqual(cabinet.panel, panel)
    }
}

describe("the panel of an emulated Pico", { skip: absent }, () => {
    const pico = boardFile("qbert_pico")

    test("follows the game on its pins", () => assertPanelFollowsTheGame(new EmulatedCabinet()))

    test("follows the game on two shift registers, with one latch a change", () => {
        const cabinet = new EmulatedCabinet({
            file: { ...pico, pins: { SR_CLOCK: 18, SR_DATA: 19, SR_LATCH: 17 } },
        })
        assertPanelFollowsTheGame(cabinet)
        assert.equal(cabinet.chain.latches, 5)
    })

    test("drives common-anode parts low", () => {
        const cabinet = new EmulatedCabinet({ file: { ...pico, commonAnode: "digit rgb" } })
        cabinet.await(cabinet.usb, /g start/)
        cabinet.usb.type("g")
        cabinet.run(100)
        assert.equal(cabinet.lamps, 0b101_1111_1111001)
    })
})

test(
    "at top speed, each bouncing press of 50 ms counts once and shows within 40 ms",
    { skip: absent },
    t => {
        const random = jitter(1)
        const cabinet = new EmulatedCabinet({ host: { seed: 1, level: 10 } })
        const player = new PicoPlayer(cabinet, cabinet.usb, random)
        cabinet.await(cabinet.usb, /g start/)
        cabinet.run(500)
        player.begin()
        const delays = []
        while (delays.length < 60) {
            if (cabinet.panel.rgb === "purple") player.begin()
            const pausing = cabinet.panel.rgb !== "blue"
            const start = cabinet.pico.millis
            const shown = () =>
                cabinet.usb.screen.text.includes("PAUSED") === pausing &&
                (cabinet.panel.rgb === "blue") === pausing
            let delay
            cabinet.press(50, 15)
            const done = () => {
                if (shown()) delay ??= cabinet.pico.millis - start
                else assert.equal(delay, undefined, "the press counted twice")
                return cabinet.pico.millis - start > 110 + 100 * random()
            }
            if (pausing) cabinet.pico.run(300, done)
            else player.play(done, { paced: false })
            if (cabinet.panel.rgb !== "purple") delays.push(delay)
        }
        t.diagnostic(
            `${delays.length} presses, the slowest shown after ${Math.max(...delays).toFixed(1)} ms`,
        )
        assert.ok(
            delays.every(delay => delay < 40),
            `${delays}`,
        )
    },
)
