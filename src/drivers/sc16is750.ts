import * as ds from "@devicescript/core"
// The package's index would link in the start-up code of all its drivers.
import { I2CDriver, I2CDriverOptions } from "@devicescript/drivers/src/driver"

export interface SC16IS750Options extends I2CDriverOptions {
    /** The 7-bit I2C address. Default 0x48: A0 and A1 tied to VDD. */
    devAddr?: number
    /** In Hz. Default 14745600. */
    crystal?: number
    /** Default 115200. */
    baud?: number
    /** Default true. If false, a STOP comes between naming a register and reading it. */
    repeatedStart?: boolean
}

/** Each register's number, shifted into the sub-address byte. */
enum Register {
    /** These two show in place of the first two while `DIVISOR_LATCH` is set. */
    DivisorLow = 0x00,
    DivisorHigh = 0x08,
    FifoControl = 0x10,
    LineControl = 0x18,
    Scratchpad = 0x38,
}

// The registers that are read, each as a message that stays in flash.
const FIFO = hex`00`
const SCRATCHPAD = hex`38`
const TRANSMIT_LEVEL = hex`40`
const RECEIVE_LEVEL = hex`48`

export const FIFO_BYTES = 64
const BITS_PER_BYTE = 10
/** `millis` stands still while a fiber runs, so a write may be this much later than it reads. */
const STALE_CLOCK_MILLIS = 25
const DIVISOR_LATCH = 0x80
const EIGHT_N_ONE = 0x03
const ENABLE_AND_EMPTY_FIFOS = 0x07
/** Left in the scratchpad, which a power cycle does not keep. */
const SIGNATURE = 0x51

/**
 * NXP's SC16IS750, a UART on I2C, at 8N1. Every method throws if the chip does not answer.
 * @see https://www.nxp.com/docs/en/data-sheet/SC16IS740_750_760.pdf
 */
export class SC16IS750 extends I2CDriver {
    private readonly baud: number
    private readonly crystal: number
    private readonly repeatedStart: boolean
    /** By then the transmitter's FIFO is surely empty. */
    private emptyAt = 0

    constructor(options: SC16IS750Options) {
        super(options.devAddr ?? 0x48, options)
        this.baud = options.baud ?? 115200
        this.crystal = options.crystal ?? 14745600
        this.repeatedStart = options.repeatedStart ?? true
    }

    /** It is public, as the chip may lose its power and need this again. */
    override async initDriver(): Promise<void> {
        const divisor = Math.idiv(this.crystal + 8 * this.baud, 16 * this.baud)
        await this.writeReg(Register.LineControl, DIVISOR_LATCH)
        await this.writeReg(Register.DivisorLow, divisor & 0xff)
        await this.writeReg(Register.DivisorHigh, divisor >> 8)
        await this.writeReg(Register.LineControl, EIGHT_N_ONE)
        await this.writeReg(Register.FifoControl, ENABLE_AND_EMPTY_FIFOS)
        await this.writeReg(Register.Scratchpad, SIGNATURE)
    }

    /** False if the chip has lost power since `initDriver`. */
    async isInitialised(): Promise<boolean> {
        return (await this.get(SCRATCHPAD, 1))[0] === SIGNATURE
    }

    /** The bytes that have arrived, if any. */
    async receive(): Promise<Buffer | undefined> {
        const waiting = (await this.get(RECEIVE_LEVEL, 1))[0]
        return waiting === 0 || waiting > FIFO_BYTES ? undefined : await this.get(FIFO, waiting)
    }

    /** Sends the first `length` bytes if the FIFO has room for them all, and tells whether it had. */
    async transmit(bytes: Buffer, length: number): Promise<boolean> {
        const now = ds.millis()
        const room = now > this.emptyAt ? FIFO_BYTES : (await this.get(TRANSMIT_LEVEL, 1))[0]
        if (room < length || room > FIFO_BYTES) return false
        const message = Buffer.alloc(1 + length)
        message.blitAt(1, bytes, 0, length)
        await this.client.xfer(this.devAddr, message)
        this.emptyAt = now + this.millisFor(FIFO_BYTES) + STALE_CLOCK_MILLIS
        return true
    }

    /** How long so many bytes take on the line. */
    millisFor(bytes: number): number {
        return Math.idiv(bytes * BITS_PER_BYTE * 1000, this.baud)
    }

    private async get(register: Buffer, count: number): Promise<Buffer> {
        if (this.repeatedStart) return await this.client.xfer(this.devAddr, register, count)
        await this.writeBuf(register)
        return await this.readBuf(count)
    }
}
