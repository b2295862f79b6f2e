import { drawing, paragraph } from "#pack"
import { at, DOWN, Ink, LEFT, Paper, UP } from "../../terminal/screen"
import { TRACE, WIDTH } from "./field"

/**
 * By `Tile`, and then by `Way` for an enemy's step, which wipes it under the cursor and draws it
 * one tile on. Floor has the enemies' ink, so that the two make one run.
 */
const LOOKS = [
    { text: "  ", pen: Ink.Red },
    { text: "- ", pen: Ink.Yellow },
    { text: "| ", pen: Ink.Yellow },
    { text: "* ", pen: Ink.Yellow },
    { text: "##", pen: Ink.Blue },
    { text: "E ", pen: Ink.Red },
    { text: "@ ", pen: Ink.White | Paper.Green },
    { text: "E!", pen: Ink.White | Paper.Red },
    { text: ` ${UP}${LEFT}E`, pen: Ink.Red },
    { text: "  E", pen: Ink.Red },
    { text: ` ${DOWN}${LEFT}E`, pen: Ink.Red },
    { text: ` ${LEFT.repeat(3)}E`, pen: Ink.Red },
]
export const GLYPHS = LOOKS.map(look => look.text)
/** By an event's code. Traces are yellow. */
export const PENS = Uint8Array.from(
    { length: TRACE + 2 * WIDTH },
    (_, code) => LOOKS[code]?.pen ?? Ink.Yellow,
)

/** The longest traces. A shorter one is the start of these. */
export const LEVEL_TRACE = "- ".repeat(18)
export const UPRIGHT_TRACE = `|${DOWN}${LEFT}`.repeat(13)

export const SIDEBAR = drawing(screen => {
    screen.put(at(1, 2), Ink.Yellow, "SHOOTER")
    paragraph(screen, 2, 2, Ink.Cyan, "BEST\nSCORE\nLEVEL\n\nTURN\nPAR\nMAP")
    paragraph(
        screen,
        6,
        66,
        Ink.White,
        "step    w\n      a s d\n\nshoot   i\n      j k l\n   or arrows",
    )
})
