// Reads a .art file: see docs/art.md.
import type { Bitmap } from "../catalogue"
import { DataError } from "./emit"

/** The colours that every scene has, by their letters. The first is the background. */
export const FIXED_COLOURS: Record<string, number> = {
    k: 0x080810,
    w: 0xffffff,
    o: 0xff8710,
    n: 0xb04808,
    r: 0xf02830,
    p: 0xc860ff,
    v: 0x7020b8,
    g: 0x38e048,
    y: 0xffe038,
    c: 0x58d8f8,
    m: 0xff80c0,
}
/** The digits 1 to 5 are the scene's own colours. */
export const COLOUR_LETTERS = `${Object.keys(FIXED_COLOURS).join("")}12345`

export interface Drawn {
    readonly frames: Bitmap[]
    readonly moving?: string
}

const mirrored = ({ rows, anchor: [x, y] }: Bitmap): Bitmap => ({
    rows: rows.map(row => [...row].reverse().join("")),
    anchor: [rows[0].length - x, y],
})

/** Adds a line of the background's colour all round. */
function outlined({ rows, anchor: [x, y] }: Bitmap): Bitmap {
    const blank = ".".repeat(rows[0].length + 2)
    const padded = [blank, ...rows.map(row => `.${row}.`), blank]
    const isSet = (row: number, column: number): boolean => (padded[row]?.[column] ?? ".") !== "."
    const touches = (row: number, column: number): boolean =>
        isSet(row - 1, column) ||
        isSet(row + 1, column) ||
        isSet(row, column - 1) ||
        isSet(row, column + 1)
    return {
        rows: padded.map((line, row) =>
            line.replace(/\./g, (dot, i: number) => (touches(row, i) ? "0" : dot)),
        ),
        anchor: [x + 1, y + 1],
    }
}

function digitOf(letter: string, where: string): string {
    if (letter === ".") return letter
    if (COLOUR_LETTERS.includes(letter)) return COLOUR_LETTERS.indexOf(letter).toString(16)
    throw new DataError(`${where} has "${letter}", which is none of the colours ${COLOUR_LETTERS}.`)
}

/** The frames that stand side by side in `lines`. */
function framesOf(lines: string[], where: string): Bitmap[] {
    const cells = lines.map(line => line.split(/ +/))
    const shape = (row: string[]): string => row.map(it => it.length).join()
    if (cells.length === 0 || cells.some(row => shape(row) !== shape(cells[0])))
        throw new DataError(`${where} needs rows that are all the same length.`)
    return cells[0].map((_, frame) => ({
        rows: cells.map(row => [...row[frame]].map(letter => digitOf(letter, where)).join("")),
        anchor: [0, 0],
    }))
}

/** The pictures of a sheet, by name. `size` names the sheet in errors. */
export function readSheet(text: string, size: string): Map<string, Drawn> {
    const sheet = new Map<string, Drawn>()
    const lines = text.split(/\r\n?|\n/).map(line => line.replace(/#.*/, "").trim())
    for (const block of lines.join("\n").split(/^\[/m).slice(1)) {
        const [head, ...rows] = block.split("\n").filter(Boolean)
        const [name, words = ""] = head.split("]")
        const where = `The ${size} picture ${name}`
        let frames = rows.length > 0 ? framesOf(rows, where) : []
        let moving: string | undefined
        for (const word of words.split(" ").filter(Boolean)) {
            const [option, value = ""] = word.split("=")
            if (option === "like" && sheet.has(value)) frames = (sheet.get(value) as Drawn).frames
            else if (option === "at" && /^-?\d+,-?\d+$/.test(value)) {
                const anchor = value.split(",").map(Number) as [number, number]
                frames = frames.map(frame => ({ ...frame, anchor }))
            } else if (option === "mirrored") frames = frames.map(mirrored)
            else if (option === "outlined") frames = frames.map(outlined)
            else if (option === "moving") moving = value
            else if (option === "swap" && /^(..,)*..$/.test(value)) {
                const swaps = new Map(
                    value
                        .split(",")
                        .map(([from, to]) => [digitOf(from, where), digitOf(to, where)]),
                )
                const swap = (row: string): string =>
                    row.replace(/./g, digit => swaps.get(digit) ?? digit)
                frames = frames.map(frame => ({ ...frame, rows: frame.rows.map(swap) }))
            } else throw new DataError(`${where} has "${word}", which cannot be understood.`)
        }
        if (frames.length === 0) throw new DataError(`${where} has no pixels.`)
        sheet.set(name, { frames, moving })
    }
    return sheet
}
