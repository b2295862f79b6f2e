import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { table } from "../support/scores.js"
import { absent, EmulatedCabinet } from "./cabinet.js"

function playTo(cabinet, squares) {
    for (const key of `g${"s".repeat(squares)}`) {
        cabinet.usb.type(key)
        cabinet.run(520)
    }
    while (cabinet.panel.rgb !== "purple") {
        cabinet.usb.type("a")
        cabinet.run(100)
    }
    cabinet.run(300)
}

function scoresAfterBoot(flash) {
    const cabinet = new EmulatedCabinet({ flash })
    cabinet.await(cabinet.usb, /g start/)
    cabinet.usb.type("h")
    cabinet.await(cabinet.usb, /HIGH SCORES/)
    return table(cabinet.usb.screen)
}

describe("on an emulated Pico, a power cut", { skip: absent }, () => {
    let cuts

    /** The flash before each of the writes that save a second score, and after the last. */
    function flashAtEachCut() {
        if (cuts) return cuts
        const cabinet = new EmulatedCabinet()
        cabinet.await(cabinet.usb, /g start/)
        playTo(cabinet, 1)
        cuts = []
        cabinet.pico.onFlashWrite = () => {
            assert.equal(cabinet.panel.rgb, "purple", "flash was written during play")
            cuts.push(cabinet.pico.flash)
        }
        playTo(cabinet, 2)
        cuts.push(cabinet.pico.flash)
        return cuts
    }

    test("before a score is written loses only that score", () => {
        assert.deepEqual(scoresAfterBoot(flashAtEachCut()[0]), ["AAA  10"])
    })

    test("after it is written loses nothing", () => {
        assert.deepEqual(scoresAfterBoot(flashAtEachCut().at(-1)), ["AAA  20", "AAA  10"])
    })

    const todo = "the stock runtime formats its storage after this: see docs/storage.md"
    test("between the runtime's two page writes loses only that score", { todo }, () => {
        assert.deepEqual(scoresAfterBoot(flashAtEachCut().at(-2)), ["AAA  10"])
    })
})
