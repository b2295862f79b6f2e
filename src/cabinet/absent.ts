// ESP-IDF makes any I2C timeout a second at least, and the VM stands still for as long. A part that
// is not there may run into it, so on an ESP32 it is given up.
// See https://github.com/espressif/esp-idf/issues/11605
import type { I2CBus } from "../drivers/bus"

/**
 * A bus for one part, which fails at once when the part has missed its first transfer, or two in a
 * row. The second chance is for a part that has only lost its power for a moment.
 */
export function givingUpOnAbsentPart(bus: I2CBus): I2CBus {
    let chances = 1

    async function xfer(address: number, bytes: Buffer, count?: number): Promise<Buffer> {
        if (chances === 0) throw new Error("Given up on I2C")
        chances--
        const reply = await bus.xfer(address, bytes, count)
        chances = 2
        return reply
    }

    return { xfer }
}
