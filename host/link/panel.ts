import { LIVES_MASK, LIVES_SHIFT, Rgb, RGB_SHIFT, SEGMENT_MASK } from "../../src/cabinet/panel"
import { GLYPHS } from "../../src/cabinet/panel.data"

export interface Panel {
    /** The character on the 7-segment digit, or `""`. */
    readonly digit: string
    /** How many life LEDs are lit. */
    readonly lives: number
    readonly rgb: "off" | "white" | "green" | "blue" | "red" | "purple"
}

/** Reads the panel's lamps as a person would. */
export function readPanel(lamps: number): Panel {
    const digit = GLYPHS.indexOf(lamps & SEGMENT_MASK)
    return {
        digit: digit < 0 ? "" : digit.toString(16).toUpperCase(),
        lives: 32 - Math.clz32((lamps & LIVES_MASK) >> LIVES_SHIFT),
        rgb: Rgb[lamps >> RGB_SHIFT].toLowerCase() as Panel["rgb"],
    }
}
