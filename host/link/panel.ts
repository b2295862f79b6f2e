import { LIVES_MASK, LIVES_SHIFT, RGB_SHIFT, SEGMENT_MASK } from "../../src/cabinet/panel"
import { GLYPHS } from "../../src/cabinet/panel.data"

export interface Panel {
    /** The character on the 7-segment digit, or `""`. */
    readonly digit: string
    /** How many life LEDs are lit. */
    readonly lives: number
    readonly rgb: "off" | "white" | "green" | "blue" | "red" | "purple"
}

/** By the bits of red, green and blue. */
const COLOURS = ["off", "red", "green", "yellow", "blue", "purple", "cyan", "white"]

/** Reads the panel's lamps as a person would. */
export function readPanel(lamps: number): Panel {
    const digit = GLYPHS.indexOf(lamps & SEGMENT_MASK)
    return {
        digit: digit < 0 ? "" : digit.toString(16).toUpperCase(),
        lives: 32 - Math.clz32((lamps & LIVES_MASK) >> LIVES_SHIFT),
        rgb: COLOURS[lamps >> RGB_SHIFT] as Panel["rgb"],
    }
}
