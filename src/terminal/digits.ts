import { PIECE_STARTS, PIECES } from "./digits.packed"

/** Line 0, 1 or 2 of a 7-segment digit, in three characters. Segment A is bit 0. */
export function digitLine(segments: number, line: number): string {
    const start = PIECE_STARTS[(line << 7) | segments]
    return PIECES.slice(start, start + 3)
}
