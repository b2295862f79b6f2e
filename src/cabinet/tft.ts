// Finds the TFT, which a board file calls its `screen`.
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics/src/image"
import { SpiImageFlags, spiSendImage } from "@devicescript/graphics/src/image_spi"
import type { Palette } from "@devicescript/graphics/src/palette"
import { spi } from "@devicescript/spi"
import { createTftDriver, TftDriver } from "../drivers/tft"
import type { Loop } from "../loop/loop"
import { STAGE_SIZE } from "../stage/layout"
import { marginBefore, paintMargins } from "../stage/tft/margins"
import { createTftPainter } from "../stage/tft/painter"
import { boardNumber, boardText, labelledPin } from "./board"
import { openSpi } from "./buses"
import type { Tft } from "./cabinet"

/** A Pico makes 31.25 MHz of this. Both controllers are commonly driven faster. */
const USUAL_MEGAHERTZ = 32

/** Fills the rectangle that the driver has selected. */
export async function sendImage(image: Image, colours: Buffer): Promise<void> {
    // A real `Palette` would be a copy, and only its buffer is read.
    const palette = { buffer: colours } as Palette
    const flags = SpiImageFlags.MODE_565 | SpiImageFlags.BY_ROW
    await spiSendImage({ spi: spi, image, palette, flags })
}

function setting(name: string, usual: number): number {
    return boardNumber("screen", name) ?? usual
}

/** How many pixels the screen has more than the stage, in its `width` or `height`. */
function spare(side: string): number {
    return setting(side, STAGE_SIZE) - STAGE_SIZE
}

/** Sets the backlight's pin, if it has one. */
export function lightTft(on: boolean): void {
    const isLitLow = boardText("screen").indexOf("backlight=low") >= 0
    const level = on === isLitLow ? ds.GPIOMode.OutputLow : ds.GPIOMode.OutputHigh
    labelledPin("TFT_LIGHT")?.setMode(level)
}

/** Its drawings count from the corner of the stage. */
export function findTftDriver(loop: Loop): TftDriver {
    const cs = labelledPin("TFT_CS")
    // A module with no CS pin has it tied low, and then only works with the clock idling high.
    const mode = cs === undefined ? 3 : 0
    const hz = setting("MHz", USUAL_MEGAHERTZ) * 1_000_000
    const isILI9341 = boardText("screen").indexOf("ili9341") >= 0
    openSpi("TFT_DATA", "TFT_CLOCK", mode, hz)
    return createTftDriver({
        write: spi.write,
        sleep: loop.sleep,
        isILI9341,
        // These defaults suit the screens that each controller is usually sold with.
        invert: setting("invert", isILI9341 ? 0 : 1) === 1,
        bgr: setting("bgr", isILI9341 ? 1 : 0) === 1,
        dc: labelledPin("TFT_DC") as ds.IOPin,
        cs,
        reset: labelledPin("TFT_RESET"),
        rotation: setting("rotation", 0),
        offsetX: setting("offsetX", 0) + marginBefore(spare("width")),
        offsetY: setting("offsetY", 0) + marginBefore(spare("height")),
    })
}

export function findTft(loop: Loop): Tft | undefined {
    if (boardText("screen") === "") return undefined
    const driver = findTftDriver(loop)
    const glass = { select: driver.select, fill: sendImage }
    const painter = createTftPainter(glass, loop, onPainted)
    let wantsLight = true
    let isPainted = false

    function setBacklight(on: boolean): void {
        wantsLight = on
        lightTft(on && isPainted)
    }

    /** The screen powers up full of noise, so the light waits for the first picture. */
    function onPainted(): void {
        if (isPainted) return
        isPainted = true
        setBacklight(wantsLight)
    }

    async function start(): Promise<void> {
        await driver.initialise()
        await paintMargins(glass, spare("width"), spare("height"))
        painter.start()
    }

    setBacklight(true)
    start.start()
    const { stage, paint, paintMove } = painter
    return { stage, paint, paintMove, setBacklight }
}
