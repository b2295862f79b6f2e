// Finds the board's own screen.
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics/src/image"
import { createTftDriver, TftDriver } from "../drivers/tft"
import { PALETTE_BYTES, STAGE_SIZE } from "../stage/layout"
import { createTftStage } from "../stage/tftstage"
import type { SpiParts } from "./assemble"
import { boardNumber, boardText, labelledPin } from "./board"
import { openSpi } from "./buses"
import type { Box, Scheduler } from "./cabinet"
import { isFenced } from "./heap"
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

/** `spiSendImage` needs the room of such a buffer. A heap with none to spare must keep it free. */
const TRANSFER_BYTES = 1064
const gap: (Buffer | undefined)[] = [Buffer.alloc(TRANSFER_BYTES)]

/** Fills the rectangle that the driver has selected. */
export async function sendImage(image: Image, palette: Buffer): Promise<void> {
    gap[0] = undefined
    await (ds as ImageSender).spiSendImage(image, palette, BY_ROWS)
    if (!isFenced()) gap[0] = Buffer.alloc(TRANSFER_BYTES)
}

function setting(name: string, usual: number): number {
    return boardNumber("screen", name) ?? usual
}

/** How far the stage is from the edge of a larger panel. */
function margin(side: string): number {
    return (setting(side, STAGE_SIZE) - STAGE_SIZE) >> 1
}

/** Its drawings count from the corner of the stage. */
export function findTftDriver(scheduler: Scheduler): TftDriver {
    const cs = labelledPin("TFT_CS")
    // A module with no CS pin has it tied low, and then only works with the clock idling high.
    const mode = cs === undefined ? 3 : 0
    const hz = setting("MHz", USUAL_MEGAHERTZ) * 1_000_000
    return createTftDriver({
        write: openSpi("TFT_DATA", "TFT_CLOCK", mode, hz),
        sleep: scheduler.sleep,
        isILI9341: boardText("screen").indexOf("ili9341") >= 0,
        dc: labelledPin("TFT_DC") as ds.IOPin,
        cs,
        reset: labelledPin("TFT_RESET"),
        rotation: setting("rotation", 0),
        offsetX: setting("offsetX", 0) + margin("width"),
        offsetY: setting("offsetY", 0) + margin("height"),
    })
}

export function findScreen(_: Box, scheduler: Scheduler): SpiParts {
    const lightPanel = findLampPins()
    if (boardText("screen") === "") return { lightPanel }
    const backlight = labelledPin("TFT_LIGHT")
    const left = margin("width")
    const top = margin("height")
    const driver = findTftDriver(scheduler)
    const { stage, commit, hurry, run } = createTftStage(
        { select: driver.select, fill: sendImage },
        scheduler,
    )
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
                if (left > 0) await driver.select(place, 0, STRIP, STAGE_SIZE)
                else await driver.select(0, place, STAGE_SIZE, STRIP)
                await sendImage(Image.alloc(STRIP, STAGE_SIZE, 4), black)
            }
        }
        // The panel powers up full of noise, so the light waits for the first picture.
        await run(() => {
            if (isPainted) return
            isPainted = true
            setBacklight(wantsLight)
        })
    }

    setBacklight(true)
    start.start()
    return { lightPanel, tft: { stage, commit, hurry, setBacklight } }
}
