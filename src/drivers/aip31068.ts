import * as ds from "@devicescript/core"
import { I2CDriver, I2CDriverOptions } from "@devicescript/drivers"

export interface AIP31068Options extends I2CDriverOptions {
    /** Waits for some milliseconds. */
    sleep: (millis: number) => Promise<void>
}

const ADDRESS = 0x3e
const COLUMNS = 16
const CELLS = 32
/** The control byte ahead of each instruction or character. */
const INSTRUCTION = 0x80
const CHARACTER = 0x40
/** Two lines of 5x8, display on, clear, cursor moves right. */
const START_UP = hex`38 0c 01 06`
const SET_ADDRESS = 0x80
const SECOND_LINE = 0x40
/** Clearing takes 1.53 ms. All else takes 43 µs, less than the start of the next transfer. */
const PAUSE_MILLIS = 3

/**
 * A 16x2 LCD on I2C with an AiP31068, such as the Grove 16x2. The controller cannot say that it is
 * busy. `GroveRGBLCD` of the drivers package clears and rewrites it in one run of over 20 ms; this
 * sends only the changed cells, one at a time, from a fiber of its own.
 */
export class AIP31068 extends I2CDriver {
    private readonly wanted = Buffer.alloc(CELLS)
    private readonly shown = Buffer.alloc(CELLS)
    private readonly sleep: (millis: number) => Promise<void>
    private started = false
    private writing = false
    /** How many cells are yet to be compared. */
    private unchecked = 0

    constructor(options: AIP31068Options) {
        super(ADDRESS, options)
        this.sleep = options.sleep
    }

    /** Starts to show 32 characters, and returns at once. A missing display is tried again next time. */
    show(text: string): void {
        this.wanted.blitAt(0, text, 0, CELLS)
        this.unchecked = CELLS
        if (!this.writing) this.catchUp.start()
        this.writing = true
    }

    override async initDriver(): Promise<void> {
        for (let i = 0; i < START_UP.length; i++) {
            await this.writeReg(INSTRUCTION, START_UP[i])
            await this.pause()
        }
        this.shown.fillAt(0, CELLS, 0x20)
    }

    private async catchUp(): Promise<void> {
        try {
            await this.pause()
            if (!this.started) await this.initDriver()
            this.started = true
            for (let cell = 0; this.unchecked > 0; cell = (cell + 1) % CELLS) {
                const character = this.wanted[cell]
                this.unchecked--
                if (character !== this.shown[cell]) {
                    this.shown[cell] = character
                    await this.writeReg(
                        INSTRUCTION,
                        SET_ADDRESS | (cell < COLUMNS ? cell : SECOND_LINE + cell - COLUMNS),
                    )
                    await this.writeReg(CHARACTER, character)
                } else if (cell % 8 !== 7) continue
                await this.pause()
            }
        } catch {
            this.started = false
        }
        this.writing = false
    }

    /** A sleep counts from the fiber's last waking, so it wakes once first. */
    private async pause(): Promise<void> {
        await ds.sleep(0)
        await this.sleep(PAUSE_MILLIS)
    }
}
