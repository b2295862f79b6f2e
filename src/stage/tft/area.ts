// A rectangle of the stage as one number, which takes no heap. Its four bytes say how far it is
// from the left, top, right and bottom of a square of 256 pixels. They count pairs of pixels, as a
// patch's height must be even.
import { STAGE_SIZE } from "../layout"

export type Area = number

const SQUARE = 256
/** It overlaps nothing. */
export const NO_AREA = 0x7f7f7f7f
const TOP_BITS = ~NO_AREA

/** It is rounded outwards, and cut to the stage. */
export function areaOf(left: number, top: number, right: number, bottom: number): Area {
    if (left < 0) left = 0
    if (top < 0) top = 0
    if (right > STAGE_SIZE) right = STAGE_SIZE
    if (bottom > STAGE_SIZE) bottom = STAGE_SIZE
    if (left >= right) return NO_AREA
    if (top >= bottom) return NO_AREA
    return (
        (left >> 1) |
        ((top >> 1) << 8) |
        (((SQUARE - right) >> 1) << 16) |
        (((SQUARE - bottom) >> 1) << 24)
    )
}

export function leftOf(area: Area): number {
    return (area << 1) & 0xfe
}

export function topOf(area: Area): number {
    return (area >> 7) & 0xfe
}

export function rightOf(area: Area): number {
    return SQUARE - ((area >> 15) & 0xfe)
}

export function bottomOf(area: Area): number {
    return SQUARE - ((area >> 23) & 0xfe)
}

/** Two are apart if the margin of one, added to the opposite margin of the other, fills the square. */
export function overlap(a: Area, b: Area): boolean {
    return ((a + ((b << 16) | (b >> 16))) & TOP_BITS) === 0
}

/** The least area that holds both. Either may be `NO_AREA`. */
export function union(a: Area, b: Area): Area {
    // Each byte of the mask is set if that margin of `b` is the narrower.
    const narrower = ((a + (NO_AREA - b)) >> 7) & 0x01010101
    return a ^ ((a ^ b) & (narrower * 0x7f))
}
