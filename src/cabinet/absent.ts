// ESP-IDF makes any I2C timeout a second at least, and the VM stands still for as long. A part that
// is not there may run into it, so on an ESP32 it is given up.
// See https://github.com/espressif/esp-idf/issues/11605
import { I2C } from "@devicescript/i2c"

/**
 * A bus for one part, which fails at once when the part has missed its first transfer, or two in a
 * row. The second chance is for a part that has only lost its power for a moment.
 */
export class ImpatientI2C extends I2C {
    private chances = 1

    constructor(private readonly bus: I2C) {
        super()
    }

    override async xfer(address: number, bytes: Buffer, count?: number): Promise<Buffer> {
        if (this.chances === 0) throw new Error("Given up on I2C")
        this.chances--
        const reply = await this.bus.xfer(address, bytes, count)
        this.chances = 2
        return reply
    }
}
