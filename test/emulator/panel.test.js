import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { pressDelays } from "../bench/pico-pause.js"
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
        ["", { digit: "1", lives: 3, rgb: "blue" }],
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

test("at top speed, each bouncing press of 50 ms counts, and only once", { skip: absent }, () => {
    assert.equal(pressDelays(1).filter(Number.isFinite).length, 60)
})
