import * as ds from "@devicescript/core"
import type { I2CBus } from "./bus"

export interface AIP31068Options {
    bus: I2CBus
    /** Waits for some milliseconds. */
    sleep: (millis: number) => Promise<void>
    /** Waits until others have had a turn. */
    breathe: () => Promise<void>
}

const ADDRESS = 0x3e
const COLUMNS = 16
export const CELLS = 32
/** The control byte ahead of each instruction or character. */
const INSTRUCTION = 0x80
const CHARACTER = 0x40
/** Two lines of 5x8, display on, clear, cursor moves right. */
const START_UP = hex`38 0c 01 06`
const SET_ADDRESS = 0x80
const SECOND_LINE = 0x40
/** Clearing takes 1.53 ms. All else takes 43 µs, less than the start of the next transfer. */
const PAUSE_MILLIS = 3
/** Looking at a cell counts as one. A turn's work is about 3 ms on a Pico. */
const WRITE_WORK = 8
const TURN_WORK = 24

/**
 * A 16x2 LCD on I2C with an AiP31068, such as the Grove 16x2. The controller cannot say that it is
 * busy. `GroveRGBLCD` of the drivers package clears and rewrites it in one run of over 20 ms; this
 * sends only the changed cells, a few at a time, from a fiber of its own.
 * Returns what starts to show 32 characters. A missing display is tried again next time.
 */
export function createAIP31068(options: AIP31068Options): (text: string) => void {
    const wanted = Buffer.alloc(CELLS)
    const shown = Buffer.alloc(CELLS)
    let started = false
    let writing = false
    /** How many cells are yet to be compared. */
    let unchecked = 0

    async function send(control: number, byte: number): Promise<void> {
        await options.bus.xfer(ADDRESS, Buffer.from([control, byte]))
    }

    /** A sleep counts from the fiber's last waking, so it wakes once first. */
    async function pause(): Promise<void> {
        await ds.sleep(0)
        await options.sleep(PAUSE_MILLIS)
    }

    async function catchUp(): Promise<void> {
        try {
            await options.breathe()
            for (let i = 0; i < START_UP.length && !started; i++) {
                await send(INSTRUCTION, START_UP[i])
                shown.fillAt(0, CELLS, 0x20)
                await pause()
            }
            started = true
            for (let cell = 0, work = 0; unchecked > 0; cell = (cell + 1) % CELLS) {
                unchecked--
                if (wanted[cell] !== shown[cell]) {
                    shown[cell] = wanted[cell]
                    const address = cell < COLUMNS ? cell : SECOND_LINE + cell - COLUMNS
                    await send(INSTRUCTION, SET_ADDRESS | address)
                    await send(CHARACTER, shown[cell])
                    work += WRITE_WORK
                }
                if (++work < TURN_WORK) continue
                work = 0
                await options.breathe()
            }
        } catch {
            started = false
        }
        writing = false
    }

    return text => {
        wanted.blitAt(0, text, 0, CELLS)
        unchecked = CELLS
        if (!writing) catchUp.start()
        writing = true
    }
}
