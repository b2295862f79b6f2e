import * as ds from "@devicescript/core"
// Only the types of the pins: the package's code would take room for nothing.
import type {} from "@devicescript/gpio"
// Whichever board it is imported from, `pins` holds the labels of the board that is running.
import { pins } from "@dsboard/pico"

/** The pin that the board file gives this label, if any. */
export function labelledPin(label: string): ds.IOPin | undefined {
    const labelled: unknown = pins
    return (labelled as Record<string, ds.IOPin | undefined>)[label]
}

/** A text of the board file, or `""`. Scripts cannot read its numbers. */
export function boardText(key: string): string {
    return ds._dcfgString(key as "devName") ?? ""
}

/** The number after `name=` in a text of the board file, if any. */
export function boardNumber(key: string, name: string): number | undefined {
    const text = `${boardText(key)} `
    const start = text.indexOf(`${name}=`)
    if (start < 0) return undefined
    return parseInt(text.slice(start + name.length + 1, text.indexOf(" ", start)))
}
