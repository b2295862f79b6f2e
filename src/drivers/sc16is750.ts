import * as ds from "@devicescript/core"
import { I2CDriver, I2CDriverOptions } from "@devicescript/drivers"

export interface SC16IS750Options extends I2CDriverOptions {
    /** The 7-bit I2C address. Default 0x48: A0 and A1 tied to VDD. */
    address?: number
    /** In Hz. Default 14745600. */
    crystal?: number
    /** Default 115200. */
    baud?: number
    /** Default true. If false, a STOP comes between naming a register and reading it. */
    repeatedStart?: boolean
}

/** Each register's number, shifted into the sub-address byte. */
enum Register {
    FifoControl = 0x10,
    LineControl = 0x18,
    Scratchpad = 0x38,
}

/** These show in place of the first two registers while `DIVISOR_LATCH` is set. */
enum Divisor {
    Low = 0x00,
    High = 0x08,
}

const FIFO_BYTES = 64
const BITS_A_BYTE = 10
/** `millis` stands still while a fiber runs, so a write may be this much later than it reads. */
const STALE_CLOCK_MILLIS = 25
const DIVISOR_LATCH = 0x80
const EIGHT_N_ONE = 0x03
const ENABLE_AND_EMPTY_FIFOS = 0x07
/** Left in the scratchpad, which a power cycle does not keep. */
const SIGNATURE = 0x51

// A register's number as a message, which stays in flash.
const FIFO = hex`00`
const SCRATCHPAD = hex`38`
const TRANSMIT_LEVEL = hex`40`
const RECEIVE_LEVEL = hex`48`
const NOTHING = hex``

/**
 * NXP's SC16IS750, a UART on I2C, at 8N1.
 * Every method throws an `I2CError` if the chip does not answer.
 * @see https://www.nxp.com/docs/en/data-sheet/SC16IS740_750_760.pdf
 */
export class SC16IS750 extends I2CDriver {
    /** How long a full FIFO takes to send. */
    readonly fifoMillis: number
    private readonly divisor: number
    private readonly repeatedStart: boolean
    private emptyAt = 0

    constructor(options: SC16IS750Options) {
        super(options.address ?? 0x48, options)
        this.repeatedStart = options.repeatedStart ?? true
        const baud = options.baud ?? 115200
        this.divisor = Math.idiv((options.crystal ?? 14745600) + 8 * baud, 16 * baud)
        this.fifoMillis = 1 + Math.idiv(FIFO_BYTES * BITS_A_BYTE * 1000, baud)
    }

    override async initDriver(): Promise<void> {
        await this.writeReg(Register.LineControl, DIVISOR_LATCH)
        await this.writeReg(Divisor.Low, this.divisor & 0xff)
        await this.writeReg(Divisor.High, this.divisor >> 8)
        await this.writeReg(Register.LineControl, EIGHT_N_ONE)
        await this.writeReg(Register.FifoControl, ENABLE_AND_EMPTY_FIFOS)
        await this.writeReg(Register.Scratchpad, SIGNATURE)
    }

    /** False if the chip has lost power since `initDriver`. */
    async isInitialised(): Promise<boolean> {
        return (await this.fetch(SCRATCHPAD, 1))[0] === SIGNATURE
    }

    /** The bytes that have arrived, if any. */
    async read(): Promise<Buffer | undefined> {
        const waiting = (await this.fetch(RECEIVE_LEVEL, 1))[0]
        if (waiting === 0 || waiting > FIFO_BYTES) return undefined
        return await this.fetch(FIFO, waiting)
    }

    /** Sends as many of the bytes from `start` to `end` as the FIFO has room for, and tells how many. */
    async write(bytes: Buffer, start: number, end: number): Promise<number> {
        // A FIFO that has had the time to empty need not be asked.
        const now = ds.millis()
        const room = now > this.emptyAt ? FIFO_BYTES : (await this.fetch(TRANSMIT_LEVEL, 1))[0]
        this.emptyAt = now + this.fifoMillis + STALE_CLOCK_MILLIS
        const length = Math.min(room, end - start)
        if (length === 0 || room > FIFO_BYTES) return 0
        const message = Buffer.alloc(1 + length)
        message.blitAt(1, bytes, start, length)
        await this.client.xfer(this.devAddr, message)
        return length
    }

    private async fetch(register: Buffer, count: number): Promise<Buffer> {
        if (this.repeatedStart) return await this.client.xfer(this.devAddr, register, count)
        await this.client.xfer(this.devAddr, register)
        return await this.client.xfer(this.devAddr, NOTHING, count)
    }
}
