// What a picture's options do to each of its frames.
import type { Bitmap } from "../catalogue"

export const CLEAR = "."
const BACKGROUND = "0"

export function mirrored({ rows, anchor: [x, y] }: Bitmap): Bitmap {
    return { rows: rows.map(row => [...row].reverse().join("")), anchor: [rows[0].length - x, y] }
}

/** Adds a line of the background's colour all round. */
export function outlined({ rows, anchor: [x, y] }: Bitmap): Bitmap {
    const blank = CLEAR.repeat(rows[0].length + 2)
    const padded = [blank, ...rows.map(row => `${CLEAR}${row}${CLEAR}`), blank]
    const isSet = (row: number, column: number): boolean =>
        (padded[row]?.[column] ?? CLEAR) !== CLEAR
    const touches = (row: number, column: number): boolean =>
        isSet(row - 1, column) ||
        isSet(row + 1, column) ||
        isSet(row, column - 1) ||
        isSet(row, column + 1)
    return {
        rows: padded.map((line, row) =>
            line.replace(/\./g, (dot, i: number) => (touches(row, i) ? BACKGROUND : dot)),
        ),
        anchor: [x + 1, y + 1],
    }
}

export function swapped({ rows, anchor }: Bitmap, swaps: Map<string, string>): Bitmap {
    return { rows: rows.map(row => row.replace(/./g, it => swaps.get(it) ?? it)), anchor }
}
