import { LIFE_LEDS, LIVES_SHIFT, Rgb, RGB_SHIFT } from "../cabinet/panel"
import { GLYPHS } from "../cabinet/panel.packed"
import { FOOTER_INDEX, FOOTERS } from "./actions.packed"
import type { Caption } from "./display"
import { Mode, Situation } from "./mode"

const LENGTH_BIAS = 32

/** `outcome` is the game's own word for how it has ended. */
export function captionOf(mode: Mode, situation: Situation, outcome: string | undefined): Caption {
    let banner = ""
    if (mode === Mode.Paused) banner = "PAUSED"
    else if (mode === Mode.Asking) banner = "END THIS GAME?"
    else if (mode === Mode.Over) banner = outcome ?? "GAME OVER"
    // A footer is the lengths of its two halves, as characters, and then both halves.
    const start = FOOTER_INDEX.getAt(2 * (mode * Situation.Count + situation), "u16") + 2
    const middle = start + FOOTERS.charCodeAt(start - 2) - LENGTH_BIAS
    const end = middle + FOOTERS.charCodeAt(start - 1) - LENGTH_BIAS
    return { banner, keys: FOOTERS.slice(start, middle), moreKeys: FOOTERS.slice(middle, end) }
}

/** The digit stays at F, and the LEDs at four. */
export function panelLamps(digit: number, lives: number, rgb: Rgb): number {
    const lit = (1 << Math.max(0, Math.min(lives, LIFE_LEDS))) - 1
    return GLYPHS[Math.min(digit, 15)] | (lit << LIVES_SHIFT) | (rgb << RGB_SHIFT)
}
