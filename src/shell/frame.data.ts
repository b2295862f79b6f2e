import { drawing } from "#pack"
import { at, Ink } from "../terminal/screen"

/** The small copy of the panel's LEDs, in the order of their bits. A lit one shows its letter. */
const LAMPS = [
    ...[0, 1, 2, 3].map(place => ({ letter: "*", ink: Ink.Red, row: 2, place })),
    { letter: "R", ink: Ink.Red, row: 3, place: 0 },
    { letter: "G", ink: Ink.Green, row: 3, place: 1 },
    { letter: "B", ink: Ink.Blue, row: 3, place: 2 },
]
const FIRST_COLUMN = 64
const WIDTH = 3

export const LAMP_LETTERS = LAMPS.map(lamp => lamp.letter).join("")
export const LAMP_INKS = Uint8Array.from(LAMPS, lamp => lamp.ink)
export const LAMP_AT = LAMPS.map(({ row, place }) => at(row, FIRST_COLUMN + WIDTH * place + 1))
export const DARK_LAMPS = drawing(screen => {
    for (const { ink, row, place } of LAMPS)
        screen.put(place === 0 ? at(row, FIRST_COLUMN) : "", ink, "( )")
})
