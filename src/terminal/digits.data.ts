/** A 7-segment digit in three lines of text. Each letter is the segment that fills its cell. */
const CELLS = [" a ", "fgb", "edc"]

/** For each line and each set of segments, where that line's three characters start in `PIECES`. */
export const PIECE_STARTS = Uint8Array.from({ length: 3 * 128 }, (_, i) =>
    [...CELLS[i >> 7]].reduce(
        (start, cell, n) =>
            start + (cell === " " ? 0 : ((i >> "abcdefg".indexOf(cell)) & 1) * (3 << n)),
        0,
    ),
)
export const PIECES = "   |   _ |_   || | _||_|"
