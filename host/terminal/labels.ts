// The stage's text fields, and what its pictures say, as a terminal's own letters.
import { ShellField } from "../../src/stage/stage"
import type { FieldPlace } from "../catalogue"
import type { Frame, StageModel } from "../stage/model"

export interface Label {
    readonly column: number
    readonly row: number
    readonly text: string
    readonly colour: number
    /** Without one, a plain colour behind it shows through. */
    readonly paper?: number
}

export const BACKGROUND = 0
const NEARLY = 4

/** Breaks a text only where it has a wide gap. */
function linesOf(text: string, width = Infinity): string[] {
    if (text.length <= width) return [text]
    const lines: string[] = []
    for (const item of text.split(/ {2,}/)) {
        const joined = `${lines.at(-1)}  ${item}`
        // An item that takes nearly half of the width reads better on a line of its own.
        const isShort = item.length + NEARLY < width / 2
        if (lines.length > 0 && joined.length <= width && isShort) lines[lines.length - 1] = joined
        else lines.push(item)
    }
    return lines
}

/** The large font's backtick is a triangle that points down. */
const inLetters = (text: string): string => text.trimEnd().replaceAll("`", "v")

function framed(text: string, { big, boxed, width }: FieldPlace): string[] {
    const rule = "─".repeat(text.length + 4)
    if (boxed) return [`┌${rule}┐`, `│  ${text}  │`, `└${rule}┘`]
    return big ? [` ${text} `] : linesOf(text, width)
}

/** A terminal has one size of letter, so a big text stands out by swapping its colours. */
function coloursOf({ colour, big, boxed }: FieldPlace): Pick<Label, "colour" | "paper"> {
    if (boxed) return { colour, paper: BACKGROUND }
    return big ? { colour: BACKGROUND, paper: colour } : { colour }
}

function labelsAt(text: string, place: FieldPlace, scale: number): Label[] {
    const { at, centred, boxed } = place
    return framed(text, place).map((line, i) => ({
        column: Math.floor(at[0] * scale) - (centred ? line.length >> 1 : 0),
        row: Math.floor(at[1] * scale + (scale - 1) / 2) + i - (boxed ? 1 : 0),
        text: line,
        ...coloursOf(place),
    }))
}

/** Each is in the middle of its picture, on the colour that is there. */
export function sayingsOf({ art }: StageModel, { pictures }: Frame, scale: number): Label[] {
    return pictures.flatMap(({ picture, x, y }) => {
        const { says, small } = art.pictures[picture]
        if (says === undefined) return []
        const { rows, anchor } = small
        const [across, down] = [rows[0].length / 2, rows.length / 2]
        return {
            column: Math.round((x - anchor[0] + across) * scale - says.length / 2),
            row: Math.floor(((y - anchor[1] + down) * scale) / 2),
            text: says,
            colour: BACKGROUND,
            paper: parseInt(rows[Math.floor(down)][Math.floor(across)], 16),
        }
    })
}

export function labelsOf({ texts, layout }: StageModel, scale: number): Label[] {
    return texts.flatMap((text, field) => {
        const place = layout.fields[field]
        // A terminal is wide enough for both halves of the keys.
        const whole =
            field === ShellField.Keys
                ? `${text}   ${texts[ShellField.MoreKeys] ?? ""}`.trim()
                : text
        return place && whole.trim() !== "" ? labelsAt(inLetters(whole), place, scale) : []
    })
}
