import { drawing, paragraph } from "#pack"
import { at, DOWN, Ink, LEFT, Paper, UP } from "../../terminal/screen"
import { HEIGHT, TRACE, WIDTH } from "./field"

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

const MAP_TOP = 5
export const MAP_LEFT = 21

/**
 * The cursor move to each tile, which takes a third of the time that `at` does. A row of one digit
 * is written with a zero, so that all are equally long.
 */
export const MOVES = Array.from({ length: WIDTH * HEIGHT }, (_, tile) =>
    at(MAP_TOP + Math.floor(tile / WIDTH), MAP_LEFT + 2 * (tile % WIDTH)).replace(/\b\d;/, "0$&"),
).join("")
export const MOVE_LENGTH = MOVES.length / (WIDTH * HEIGHT)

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
