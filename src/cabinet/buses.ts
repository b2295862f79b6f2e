// The runtime's I2C and SPI buses. These are the calls that `@devicescript/i2c` and `spi` make:
// their classes take 1 KB of the VM's code, and add a tenth of a millisecond to each transfer.
import * as ds from "@devicescript/core"
import type { I2CBus, WriteSpi } from "../drivers/bus"
import { givingUpOnAbsentPart } from "./absent"
import { labelledPin } from "./board"
import type { Chip } from "./chip"

type Buses = typeof ds & {
    _i2cTransaction(address: number, bytes: Buffer, reply?: Buffer): Promise<number>
    spiConfigure(miso: number, mosi: number, sck: number, mode: number, hz: number): void
    readonly spiXfer: (bytes: Buffer) => Promise<void>
}

const NO_PIN = -1

async function xfer(address: number, bytes: Buffer, count?: number): Promise<Buffer> {
    const reply = count === undefined ? undefined : Buffer.alloc(count)
    const status = await (ds as Buses)._i2cTransaction(address, bytes, reply)
    if (status !== 0) throw new Error("No answer on I2C")
    return reply ?? hex``
}

/** The I2C bus, for one part. */
export function openI2c(chip: Chip): I2CBus {
    return chip.stallsOnAbsentPart ? givingUpOnAbsentPart({ xfer }) : { xfer }
}

/** Sets the one SPI bus up for writing, on the pins with these labels. */
export function openSpi(data: string, clock: string, mode: number, hz: number): WriteSpi {
    const mosi = labelledPin(data)?.gpio ?? NO_PIN
    ;(ds as Buses).spiConfigure(NO_PIN, mosi, labelledPin(clock)?.gpio ?? NO_PIN, mode, hz)
    return (ds as Buses).spiXfer
}
