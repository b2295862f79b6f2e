import { Image } from "@devicescript/graphics"
import type { Loop } from "../../src/loop/loop"
import { findTftDriver, lightTft, sendImage } from "../../src/cabinet/tft"

const SIZE = 240
const STRIP = 4
/** Black, white, red, green and blue. */
const COLOURS = hex`000000 ffffff ff0000 00ff00 0000ff`

export async function showTestCard(loop: Loop) {
    const driver = findTftDriver(loop)
    const palette = Buffer.alloc(48)
    palette.blitAt(0, COLOURS, 0, COLOURS.length)
    await driver.initialise()
    for (let top = 0; top < SIZE; top += STRIP) {
        const strip = Image.alloc(SIZE, STRIP, 4)
        strip.fill(1)
        for (let bar = 0; bar < 3 && top > 0 && top < SIZE - STRIP; bar++)
            strip.fillRect(STRIP + 77 * bar, 0, 78, STRIP, top < 40 ? 0 : 2 + bar)
        await driver.select(0, top, SIZE, STRIP)
        await sendImage(strip, palette)
    }
    lightTft(true)
    console.log("The screen shows a black band above red, green and blue bars, in a white frame")
}
