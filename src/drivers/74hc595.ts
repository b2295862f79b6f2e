import * as ds from "@devicescript/core"
import type { Pin, WriteSpi } from "./bus"

/**
 * A chain of 74HC595 shift registers: SER on the SPI data line, SRCLK on its clock, RCLK on `latch`.
 * Chip 0 is the one wired to the board, and bit 0 of a byte is its output QA.
 * @see https://www.ti.com/lit/ds/symlink/sn74hc595.pdf
 */
export interface ShiftChain {
    /** Sets the outputs of one chip, as of the next `flush`. */
    set(chip: number, outputs: number): void
    /** Applies all that was set, with one transfer and one latch. True if it must be called again. */
    readonly flush: () => Promise<boolean>
    /** Whether the outputs are as last set. */
    isSettled(): boolean
}

export function createShiftChain(write: WriteSpi, latch: Pin, chips: number): ShiftChain {
    /** In the order sent: the far chip first. */
    const bytes = Buffer.alloc(chips)
    const last = chips - 1
    let isChanged = false
    /** The chips power up holding anything. */
    let isLatched = false

    function set(chip: number, outputs: number): void {
        if (bytes[last - chip] === outputs) return
        bytes[last - chip] = outputs
        isChanged = true
        isLatched = false
    }

    async function flush(): Promise<boolean> {
        if (isLatched) return false
        isChanged = false
        await write(bytes)
        // The transfer reads the buffer as it goes, so a change meanwhile may have torn it.
        if (isChanged) return true
        latch.setMode(ds.GPIOMode.OutputHigh)
        latch.setMode(ds.GPIOMode.OutputLow)
        isLatched = true
        return false
    }

    latch.setMode(ds.GPIOMode.OutputLow)
    return { set, flush, isSettled: () => isLatched }
}
