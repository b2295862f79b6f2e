import * as ds from "@devicescript/core"
import { lowestBit } from "../common/bits"
import type { Pin } from "./bus"

/** LEDs on a pin each, of which any may be missing. Returns what sets them from the bits of a number. */
export function createLedBank(pins: (Pin | undefined)[], first: number): (levels: number) => void {
    let shown = first ^ ((1 << pins.length) - 1)

    function setLevels(levels: number): void {
        for (let changed = levels ^ shown; changed !== 0; changed &= changed - 1) {
            const high = (levels & changed & -changed) !== 0
            pins[lowestBit(changed)]?.setMode(high ? ds.GPIOMode.OutputHigh : ds.GPIOMode.OutputLow)
        }
        shown = levels
    }

    setLevels(first)
    return setLevels
}
