// The 16 colours of a scene, and their letters in a .art file.
import { z } from "zod"
import { BACKGROUND } from "../../src/stage/layout"

/** What each letter is, in a palette that does not set it. The first is the background. */
const USUAL_COLOURS: readonly (readonly [letter: string, rgb: number])[] = [
    ["k", BACKGROUND],
    ["w", 0xffffff],
    ["o", 0xff8710],
    ["n", 0xb04808],
    ["r", 0xf02830],
    ["p", 0xc860ff],
    ["v", 0x7020b8],
    ["g", 0x38e048],
    ["y", 0xffe038],
    ["c", 0x58d8f8],
    ["m", 0xff80c0],
    ["1", 0x2860e0],
    ["2", 0x183078],
    ["3", 0xa8a8b0],
    ["4", 0x484858],
    ["5", 0x187028],
]

export const COLOUR_LETTERS = USUAL_COLOURS.map(([letter]) => letter).join("")

const NOT_A_COLOUR = "must be a colour such as 0x2860e0"
const Rgb = z.int(NOT_A_COLOUR).min(0, NOT_A_COLOUR).max(0xffffff, NOT_A_COLOUR)

/** Any colours by their letters, or a list of the colours 1 to 5. */
export type PaletteSpec = Record<string, number> | number[]

/** Gives all 16 colours, as 0xRRGGBB. */
export const Palette = z
    .preprocess(
        (spec: PaletteSpec) =>
            Array.isArray(spec) ? Object.fromEntries(spec.map((rgb, i) => [i + 1, rgb])) : spec,
        z.strictObject(
            Object.fromEntries(USUAL_COLOURS.map(([letter, rgb]) => [letter, Rgb.default(rgb)])),
        ),
    )
    .transform(colours => [...COLOUR_LETTERS].map(letter => colours[letter]))
