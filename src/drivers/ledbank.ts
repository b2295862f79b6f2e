import * as ds from "@devicescript/core"
import type { Pin } from "./bus"

/** LEDs on a pin each, set together from the bits of a number. A pin may be missing. */
export class LedBank {
    private levels: number

    constructor(
        private readonly pins: (Pin | undefined)[],
        levels: number,
    ) {
        this.levels = ~levels
        this.write(levels)
    }

    write(levels: number): void {
        const pins = this.pins
        let changed = (levels ^ this.levels) & ((1 << pins.length) - 1)
        this.levels = levels
        for (let i = 0; changed !== 0; i++) {
            // Five times quicker than the library's `pin.write`.
            if ((changed & 1) !== 0) {
                const high = ((levels >> i) & 1) !== 0
                pins[i]?.setMode(high ? ds.GPIOMode.OutputHigh : ds.GPIOMode.OutputLow)
            }
            changed >>>= 1
        }
    }
}
