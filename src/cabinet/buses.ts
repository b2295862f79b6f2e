import { I2C, i2c } from "@devicescript/i2c"
import { spi } from "@devicescript/spi"
import { ImpatientI2C } from "./absent"
import { labelledPin } from "./board"
import type { Chip } from "./chip"

/** The I2C bus, for one part. */
export function openI2c(chip: Chip): I2C {
    return chip.stallsOnAbsentPart ? new ImpatientI2C(i2c) : i2c
}

/** Sets the one SPI bus up for writing, on the pins with these labels. */
export function openSpi(data: string, clock: string, mode: number, hz: number): void {
    spi.configure({ mosi: labelledPin(data), sck: labelledPin(clock), mode, hz })
}
