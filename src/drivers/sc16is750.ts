import * as ds from "@devicescript/core"
import type { I2CBus } from "./bus"

export interface SC16IS750Options {
    bus: I2CBus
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

const FIFO_BYTES = 64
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
export interface SC16IS750 {
    /** The bytes that have arrived, if any. */
    receive(): Promise<Buffer | undefined>
    /** Sends as many of the bytes from `start` to `end` as the FIFO has room for, and tells how many. */
    transmit(text: string, start: number, end: number): Promise<number>
    /** How long a full FIFO takes to send. */
    readonly fifoMillis: number
    initialise(): Promise<void>
    /** False if the chip has lost power since `initialise`. */
    isInitialised(): Promise<boolean>
}

export function createSC16IS750(options: SC16IS750Options): SC16IS750 {
    const { bus } = options
    const address = options.address ?? 0x48
    const baud = options.baud ?? 115200
    const repeatedStart = options.repeatedStart ?? true
    const divisor = Math.idiv((options.crystal ?? 14745600) + 8 * baud, 16 * baud)
    const fifoMillis = 1 + Math.idiv(FIFO_BYTES * BITS_PER_BYTE * 1000, baud)
    let emptyAt = 0

    async function get(register: Buffer, count: number): Promise<Buffer> {
        if (repeatedStart) return await bus.xfer(address, register, count)
        await bus.xfer(address, register)
        return await bus.xfer(address, hex``, count)
    }

    async function set(register: Register, value: number): Promise<void> {
        await bus.xfer(address, Buffer.from([register, value & 0xff]))
    }

    async function initialise(): Promise<void> {
        await set(Register.LineControl, DIVISOR_LATCH)
        await set(Register.DivisorLow, divisor)
        await set(Register.DivisorHigh, divisor >> 8)
        await set(Register.LineControl, EIGHT_N_ONE)
        await set(Register.FifoControl, ENABLE_AND_EMPTY_FIFOS)
        await set(Register.Scratchpad, SIGNATURE)
    }

    async function isInitialised(): Promise<boolean> {
        return (await get(SCRATCHPAD, 1))[0] === SIGNATURE
    }

    async function receive(): Promise<Buffer | undefined> {
        const waiting = (await get(RECEIVE_LEVEL, 1))[0]
        return waiting === 0 || waiting > FIFO_BYTES ? undefined : await get(FIFO, waiting)
    }

    async function transmit(text: string, start: number, end: number): Promise<number> {
        // A FIFO that has had the time to empty need not be asked.
        const now = ds.millis()
        const room = now > emptyAt ? FIFO_BYTES : (await get(TRANSMIT_LEVEL, 1))[0]
        emptyAt = now + fifoMillis + STALE_CLOCK_MILLIS
        const length = Math.min(room, end - start)
        if (length === 0 || room > FIFO_BYTES) return 0
        const message = Buffer.alloc(1 + length)
        message.blitAt(1, text, start, length)
        await bus.xfer(address, message)
        return length
    }

    return { receive, transmit, fifoMillis, initialise, isInitialised }
}
