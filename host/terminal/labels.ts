// The stage's text fields as a terminal's own letters.
import { ShellField } from "../../src/stage/stage"
import type { FieldPlace } from "../catalogue"
import type { StageModel } from "../stage/model"

export interface Label {
    readonly column: number
    readonly row: number
    readonly text: string
    readonly colour: number
    /** Otherwise a plain colour behind it shows through. */
    readonly opaque: boolean
}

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

function labelsAt(text: string, place: FieldPlace, scale: number): Label[] {
    const { at, colour, centred, boxed, width } = place
    const rule = "─".repeat(text.length + 4)
    const lines = boxed ? [`┌${rule}┐`, `│  ${text}  │`, `└${rule}┘`] : linesOf(text, width)
    return lines.map((line, i) => ({
        column: Math.floor(at[0] * scale) - (centred ? line.length >> 1 : 0),
        row: Math.floor(at[1] * scale + (scale - 1) / 2) + i - (boxed ? 1 : 0),
        text: line,
        colour,
        opaque: boxed,
    }))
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
