import * as ds from "@devicescript/core"

// The little that the drivers need of the hardware, so that a model can stand in for it.

export interface Pin {
    setMode(mode: ds.GPIOMode): void
    /** The level of a pin in an input mode. */
    readonly value: number
}

export interface SpiBus {
    write(bytes: Buffer): Promise<void>
}
