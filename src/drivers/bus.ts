import * as ds from "@devicescript/core"

// The little that the drivers need of the hardware, so that a model can stand in for it.

export interface Pin {
    /** Setting an output's mode is five times quicker than the library's `write`. */
    setMode(mode: ds.GPIOMode): void
    /** The level of a pin in an input mode. */
    readonly value: number
}

export type WriteSpi = (bytes: Buffer) => Promise<void>
