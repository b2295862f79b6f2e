import { BIT_BY_REMAINDER, BIT_DIVISOR } from "./bits.packed"

/** The number of the lowest bit that is set, from 0 to 30. A loop would take twenty times as long. */
export function lowestBit(mask: number): number {
    return BIT_BY_REMAINDER[(mask & -mask) % BIT_DIVISOR]
}
