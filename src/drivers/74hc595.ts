import * as ds from "@devicescript/core"
import type { Pin, SpiBus } from "./bus"

/**
 * A chain of 74HC595 shift registers: SER on the SPI data line, SRCLK on its clock, RCLK on `latch`.
 * Chip 0 is the one wired to the board, and bit 0 of a byte is its output QA.
 * @see https://www.ti.com/lit/ds/symlink/sn74hc595.pdf
 */
export class ShiftChain {
    /** In the order sent: the far chip first. */
    private readonly bytes: Buffer
    /** The chips power up holding anything. */
    private changed = true
    private flushing = false

    constructor(
        private readonly spi: SpiBus,
        private readonly latch: Pin,
        private readonly chips: number,
    ) {
        this.bytes = Buffer.alloc(chips)
        latch.setMode(ds.GPIOMode.OutputLow)
    }

    /** Whether the outputs are as last written. */
    isSettled(): boolean {
        return !this.changed && !this.flushing
    }

    /** Sets the outputs of one chip, as of the next `flush`. */
    write(chip: number, outputs: number): void {
        const index = this.chips - 1 - chip
        if (this.bytes[index] === outputs) return
        this.bytes[index] = outputs
        this.changed = true
    }

    /** Sets the outputs of a run of chips. */
    writeAll(first: number, outputs: Buffer): void {
        const bytes = this.bytes
        let index = this.chips - 1 - first
        for (let i = 0, count = outputs.length; i < count; i++) {
            if (bytes[index] !== outputs[i]) this.changed = true
            bytes[index--] = outputs[i]
        }
    }

    /** Applies all writes at once, with one transfer and one latch, if any changed an output. */
    async flush(): Promise<void> {
        if (this.flushing) return
        this.flushing = true
        while (this.changed) {
            this.changed = false
            await this.spi.write(this.bytes)
            // The transfer reads the buffer as it goes, so a write meanwhile may have torn it.
            if (this.changed) continue
            this.latch.setMode(ds.GPIOMode.OutputHigh)
            this.latch.setMode(ds.GPIOMode.OutputLow)
        }
        this.flushing = false
    }
}
