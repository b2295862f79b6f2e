import { I2CDriver, I2CDriverOptions } from "@devicescript/drivers/src/driver"

export interface AIP31068Options extends I2CDriverOptions {
    /** Waits for some milliseconds. */
    sleep: (millis: number) => Promise<void>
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
const BLANK = 0x20
/** Clearing takes 1.53 ms. All else takes 43 µs, less than the start of the next transfer. */
const PAUSE_MILLIS = 3

/**
 * A 16x2 LCD on I2C with an AiP31068, such as the Grove 16x2. The controller cannot say that it is
 * busy. `GroveRGBLCD` of the drivers package clears and rewrites it in one run of over 20 ms; this
 * sends only the changed cells, one at a time.
 */
export class AIP31068 extends I2CDriver {
    private readonly wanted = Buffer.alloc(CELLS)
    private readonly shown = Buffer.alloc(CELLS)
    private readonly sleep: (millis: number) => Promise<void>
    private isStarted = false
    /** The cells before this one are as wanted. */
    private cell = 0

    constructor(options: AIP31068Options) {
        super(ADDRESS, options)
        this.sleep = options.sleep
    }

    /** Takes 32 characters, for `update` to send. */
    setText(text: string): void {
        this.wanted.blitAt(0, text, 0, CELLS)
        this.cell = 0
    }

    /** Sends one changed cell. False if there was none, or no display: that is tried again next time. */
    async update(): Promise<boolean> {
        try {
            if (!this.isStarted) await this.initDriver()
            return await this.sendNextCell()
        } catch {
            this.isStarted = false
            return false
        }
    }

    protected override async initDriver(): Promise<void> {
        for (let i = 0; i < START_UP.length; i++) {
            await this.writeReg(INSTRUCTION, START_UP[i])
            // A sleep counts from the fiber's last waking, so it wakes once first.
            await this.sleep(0)
            await this.sleep(PAUSE_MILLIS)
        }
        this.shown.fillAt(0, CELLS, BLANK)
        this.cell = 0
        this.isStarted = true
    }

    private async sendNextCell(): Promise<boolean> {
        const { wanted, shown } = this
        let { cell } = this
        while (cell < CELLS && wanted[cell] === shown[cell]) cell++
        this.cell = cell
        if (cell === CELLS) return false
        shown[cell] = wanted[cell]
        const address = cell < COLUMNS ? cell : SECOND_LINE + cell - COLUMNS
        await this.writeReg(INSTRUCTION, SET_ADDRESS | address)
        await this.writeReg(CHARACTER, shown[cell])
        return true
    }
}
