// The ready-made handhelds besides Waveshare's, and loose screens.
import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { BACKGROUND } from "../../src/stage/layout.ts"
import { toRgb565 } from "../models/tft.js"
import { absent, boardFile } from "./cabinet.js"
import { assertAsOnThePage, awaitStillness, EmulatedHandheld } from "./handheld.js"
import { listenToBuzzer } from "./parts.js"

const WATCHED = { seed: 1, pictures: true }

/** The stage has as many pixels of other colours as the whole panel. */
function assertMarginsAreBackground({ pixels, panelPixels }) {
    const others = all => all.filter(colour => colour !== toRgb565(BACKGROUND)).length
    assert.equal(others(panelPixels), others(pixels))
}

describe("a ready-made handheld", { skip: absent }, () => {
    const WITH_PAD = { hops: "Down Right", pause: "Menu", sign: "Up A A Up Up Right Up A A" }
    const HANDHELDS = {
        qbert_picosystem: WITH_PAD,
        qbert_picopad: { ...WITH_PAD, pause: "Select" },
        qbert_pico_display: { hops: "B Y", sign: "X A A X X X+Y X A A" },
    }

    for (const [id, { hops, pause, sign }] of Object.entries(HANDHELDS)) {
        test(`${id} plays, pauses, leaves and signs`, () => {
            const file = boardFile(id)
            const board = new EmulatedHandheld({ file, host: WATCHED })
            const hasBuzzer = file.builtIn.includes("buzzer")
            const notes = hasBuzzer && listenToBuzzer(board.pico, file)
            board.boot().tap(`A ${hops}`, 600)
            if (pause) board.tap(pause)
            else board.push("B", 800)
            board.await(board.usb, /PAUSED/)
            awaitStillness(board)
            assertAsOnThePage(board)
            assertMarginsAreBackground(board)
            if (file.builtIn.includes("lamps")) assert.equal(board.panel.rgb, "blue")
            if (hasBuzzer) assert.ok(notes.length > 0)
            // A buzzer adds a row for the sound at the end of the title.
            board.tap(`B A ${hasBuzzer ? "Up " : ""}${sign}`, 450)
            assert.match(board.usb.text(), pause ? /CBA +20/ : /CBA +30/)
            assert.match(board.usb.text(), /HIGH SCORES/)
        })
    }
})

describe("a loose screen", { skip: absent }, () => {
    const SCREENS = [
        { screen: "ili9341 width=320 height=240 rotation=90 MHz=10" },
        { screen: "st7789 width=320 height=240 rotation=270", without: "TFT_CS" },
        { screen: "st7789 width=240 height=280 offsetY=20", panel: { firstRow: 20 } },
        {
            screen: "st7789 height=285 invert=0 bgr=1 backlight=low",
            panel: { negative: false, blueFirst: true },
            without: "TFT_RESET",
        },
        { screen: "ili9341 invert=1 bgr=0", panel: { negative: true, blueFirst: false } },
    ]

    for (const { screen, panel, without } of SCREENS) {
        test(`${screen}${without ? ` with no ${without}` : ""} shows the game`, () => {
            const file = { ...boardFile("qbert_pico_lcd"), screen }
            delete file.pins[without]
            const board = new EmulatedHandheld({ file, panel, host: WATCHED }).boot()
            assertMarginsAreBackground(board)
            board.tap("A Down Select", 600)
            awaitStillness(board)
            assertAsOnThePage(board)
            assert.ok(board.isLit)
        })
    }
})
