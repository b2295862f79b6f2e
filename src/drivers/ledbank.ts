import * as ds from "@devicescript/core"
import { lowestBit } from "../common/bits"
import type { Pin } from "./bus"

/** LEDs on a pin each, of which any may be missing. Returns what sets them from the bits of a number. */
export function createLedBank(pins: (Pin | undefined)[], first: number): (levels: number) => void {
    let shown = ~first
    let fitted = 0

    function setLevels(levels: number): void {
        for (let changed = (levels ^ shown) & fitted; changed !== 0; changed &= changed - 1) {
            const high = (levels & changed & -changed) !== 0
            const pin = pins[lowestBit(changed)] as Pin
            pin.setMode(high ? ds.GPIOMode.OutputHigh : ds.GPIOMode.OutputLow)
        }
        shown = levels
    }

    for (let i = 0; i < pins.length; i++) if (pins[i] !== undefined) fitted |= 1 << i
    setLevels(first)
    return setLevels
}
