// A rectangle of the stage as one number, which takes no heap. Its four bytes are its left, top,
// right and bottom, each halved, as a patch's height must be even.
import { STAGE_SIZE } from "./layout"

export type Area = number

export const NO_AREA = 0

/** It is rounded outwards, and cut to the stage. */
export function areaOf(left: number, top: number, right: number, bottom: number): Area {
    left = left < 0 ? 0 : left >> 1
    top = top < 0 ? 0 : top >> 1
    right = right > STAGE_SIZE ? STAGE_SIZE / 2 : (right + 1) >> 1
    bottom = bottom > STAGE_SIZE ? STAGE_SIZE / 2 : (bottom + 1) >> 1
    return left < right && top < bottom
        ? left | (top << 8) | (right << 16) | (bottom << 24)
        : NO_AREA
}

export function overlap(a: Area, b: Area): boolean {
    return (
        (a & 0xff00) < ((b >> 16) & 0xff00) &&
        (b & 0xff00) < ((a >> 16) & 0xff00) &&
        (a & 0xff) < ((b >> 16) & 0xff) &&
        (b & 0xff) < ((a >> 16) & 0xff)
    )
}

/** The least area that holds both. */
export function union(a: Area, b: Area): Area {
    return (
        Math.min(a & 0xff, b & 0xff) |
        Math.min(a & 0xff00, b & 0xff00) |
        Math.max(a & 0xff0000, b & 0xff0000) |
        Math.max(a & 0x7f000000, b & 0x7f000000)
    )
}
