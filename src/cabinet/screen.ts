// Finds the board's own screen.
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics"
import { spi } from "@devicescript/spi"
import { createTftDriver } from "../drivers/tft"
import { PALETTE_BYTES, STAGE_SIZE } from "../stage/layout"
import { createTftStage } from "../stage/tftstage"
import type { SpiParts } from "./assemble"
import { boardNumber, boardText, labelledPin } from "./board"
import type { Box } from "./cabinet"
import type { Scheduler } from "./scheduler"
import { findLampPins } from "./wiring"

/** A Pico makes 31.25 MHz of this. Both controllers are commonly driven faster. */
const USUAL_MEGAHERTZ = 32
/** `SpiImageFlags`: RGB565, row by row. */
const BY_ROWS = 0x10001
/** The margins are painted in strips of this width. */
const STRIP = 4

/** What `spiSendImage` of `@devicescript/graphics` calls. That wants a `Palette`, and a class costs heap. */
type ImageSender = typeof ds & {
    spiSendImage(image: Image, palette: Buffer, flags: number): Promise<void>
}

function setting(name: string, usual: number): number {
    return boardNumber("screen", name) ?? usual
}

export function findScreen(_: Box, scheduler: Scheduler): SpiParts {
    const lightPanel = findLampPins()
    const dc = labelledPin("TFT_DC")
    if (dc === undefined) return { lightPanel }
    const backlight = labelledPin("TFT_LIGHT")
    const cs = labelledPin("TFT_CS")
    const width = setting("width", STAGE_SIZE)
    const height = setting("height", STAGE_SIZE)
    const { stage, commit, run } = createTftStage(scheduler)
    const left = (width - STAGE_SIZE) >> 1
    const top = (height - STAGE_SIZE) >> 1
    const driver = createTftDriver({
        bus: spi,
        sendImage: async (image, palette) =>
            await (ds as ImageSender).spiSendImage(image, palette, BY_ROWS),
        sleep: scheduler.sleep,
        isILI9341: boardText("screen").indexOf("ili9341") >= 0,
        dc,
        cs,
        reset: labelledPin("TFT_RESET"),
        rotation: setting("rotation", 0),
        offsetX: setting("offsetX", 0) + left,
        offsetY: setting("offsetY", 0) + top,
    })
    let wantsLight = true
    let isPainted = false

    function setBacklight(on: boolean): void {
        wantsLight = on
        backlight?.setMode(on && isPainted ? ds.GPIOMode.OutputHigh : ds.GPIOMode.OutputLow)
    }

    async function start(): Promise<void> {
        await driver.initialise()
        // A panel that is larger than the stage has black margins, which are painted once.
        const black = Buffer.alloc(PALETTE_BYTES)
        for (let offset = 0; offset < left + top; offset += STRIP) {
            for (let side = -1; side <= 1; side += 2) {
                const place = side < 0 ? -STRIP - offset : STAGE_SIZE + offset
                if (left > 0) await driver.draw(Image.alloc(STRIP, STAGE_SIZE, 4), place, 0, black)
                else await driver.draw(Image.alloc(STAGE_SIZE, STRIP, 4), 0, place, black)
            }
        }
        // The panel powers up full of noise, so the light waits for the first picture.
        await run(driver.draw, () => {
            if (isPainted) return
            isPainted = true
            setBacklight(wantsLight)
        })
    }

    setBacklight(true)
    // A module with no CS pin has it tied low, and then only works with the clock idling high.
    const mode = cs === undefined ? 3 : 0
    const hz = setting("MHz", USUAL_MEGAHERTZ) * 1_000_000
    spi.configure({ mosi: labelledPin("TFT_DATA"), sck: labelledPin("TFT_CLOCK"), mode, hz })
    start.start()
    return { lightPanel, tft: { stage, commit, setBacklight } }
}
