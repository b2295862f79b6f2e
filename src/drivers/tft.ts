import * as ds from "@devicescript/core"
import type { Pin, WriteSpi } from "./bus"
import { ILI9341_ROTATIONS, ST7789_ROTATIONS, START_UP, StepByte } from "./tft.packed"

export interface TftOptions {
    write: WriteSpi
    sleep: (millis: number) => Promise<void>
    isILI9341: boolean
    /** The glass shows a negative unless the controller inverts it. */
    invert: boolean
    /** The glass's pixels have blue first. */
    bgr: boolean
    dc: Pin
    /** It needs at least one of these two. */
    cs?: Pin
    reset?: Pin
    /** Clockwise: 0, 90, 180 or 270. */
    rotation: number
    /** Where the glass's corner is in the controller's memory, as rotated. */
    offsetX: number
    offsetY: number
}

// Each command is a message that stays in flash.
const NOTHING = hex`00`
const INVERSION_ON = hex`21`
const COLUMNS = hex`2a`
const ROWS = hex`2b`
const WRITE_MEMORY = hex`2c`
const MEMORY_ACCESS = hex`36`

/** A bit of `MEMORY_ACCESS`. */
const BLUE_FIRST = 0x08

/**
 * A colour TFT with an ST7789 or an ILI9341, on 4-wire SPI. The drivers of `@devicescript/drivers`
 * want a whole frame in the heap, and keep their address window private; this one draws any part.
 * @see https://www.waveshare.com/w/upload/a/ae/ST7789_Datasheet.pdf
 * @see https://cdn-shop.adafruit.com/datasheets/ILI9341.pdf
 */
export interface TftDriver {
    /** What is sent on the bus after this fills a rectangle, as RGB565 and row by row. */
    select(x: number, y: number, width: number, height: number): Promise<void>
    initialise(): Promise<void>
}

export function createTftDriver(options: TftOptions): TftDriver {
    const { write, dc, cs, reset, sleep, offsetX, offsetY } = options
    const range = Buffer.alloc(4)

    /** The bus must be so quick that a write's last bits are out by the time that DC changes. */
    async function begin(command: Buffer): Promise<void> {
        dc.setMode(ds.GPIOMode.OutputLow)
        await write(command)
        dc.setMode(ds.GPIOMode.OutputHigh)
    }

    /** The first and the last of some columns or rows, each with its high byte first. */
    function rangeOf(first: number, last: number): Buffer {
        range[0] = first >> 8
        range[1] = first
        range[2] = last >> 8
        range[3] = last
        return range
    }

    async function select(x: number, y: number, width: number, height: number): Promise<void> {
        x += offsetX
        y += offsetY
        await begin(COLUMNS)
        await write(rangeOf(x, x + width - 1))
        await begin(ROWS)
        await write(rangeOf(y, y + height - 1))
        await begin(WRITE_MEMORY)
    }

    async function initialise(): Promise<void> {
        cs?.setMode(ds.GPIOMode.OutputHigh)
        // A clock that is to idle high stays low until its first byte. With no CS, the controller
        // takes that rise for a bit, and would read every byte one bit late but for the reset.
        await begin(NOTHING)
        reset?.setMode(ds.GPIOMode.OutputLow)
        // A sleep counts from the fiber's last waking, so it wakes once first.
        await sleep(0)
        await sleep(2)
        reset?.setMode(ds.GPIOMode.OutputHigh)
        await sleep(125)
        // The TFT has the bus to itself.
        cs?.setMode(ds.GPIOMode.OutputLow)
        for (let i = 0; i < START_UP.length; i += StepByte.Count) {
            const parameter = START_UP[i + StepByte.parameter]
            await begin(Buffer.from([START_UP[i + StepByte.command]]))
            if (parameter !== 0) await write(Buffer.from([parameter]))
            await sleep(START_UP[i + StepByte.wait])
        }
        const rotations = options.isILI9341 ? ILI9341_ROTATIONS : ST7789_ROTATIONS
        const rotation = rotations[Math.idiv(options.rotation, 90)]
        await begin(MEMORY_ACCESS)
        await write(Buffer.from([options.bgr ? rotation | BLUE_FIRST : rotation]))
        if (options.invert) await begin(INVERSION_ON)
    }

    return { select, initialise }
}
