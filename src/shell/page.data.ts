import { asEnum, fields, pictures, scenes, table } from "#pack"
import { INSTRUCTION_LINES, RULES_A_PAGE } from "../games/game"
import { MENU_ROWS, MENU_TOP_LINE } from "../input/keys"
import { Ink } from "../terminal/screen"
import large from "./large.art"
import small from "./small.art"
import { TOP_TEN } from "./table"

export const Picture = pictures(small, large)
export const CAST_SIZE = 5

// Each kind of page starts with the rows that its cursor can be on.
export const TitleLine = asEnum({
    FirstRule: MENU_ROWS,
    FirstInstruction: MENU_ROWS + RULES_A_PAGE,
})
export const ScoresLine = asEnum({ Heading: TOP_TEN, Subheading: TOP_TEN + 1, Count: TOP_TEN + 2 })

const times = <T>(count: number, make: (i: number) => T): T[] =>
    Array.from({ length: count }, (_, i) => make(i))

/** From the best score down. */
const RANK_COLOURS = "yowwwccccc"
const INKS: Record<string, Ink> = { y: Ink.Yellow, o: Ink.Red, w: Ink.White, c: Ink.Cyan }

/** Where each line goes in text. One in row 0 is not shown. */
const PLACE = ["Row", "Column", "Ink"] as const
export const [TITLE_PLACES, PlaceByte] = table(PLACE, [
    ...times(MENU_ROWS, i => ({ Row: MENU_TOP_LINE + i, Column: 2, Ink: Ink.White })),
    ...times(RULES_A_PAGE, () => ({ Row: 0, Column: 0, Ink: Ink.None })),
    ...times(INSTRUCTION_LINES, i => ({ Row: MENU_TOP_LINE + i, Column: 31, Ink: Ink.White })),
])
export const [SCORES_PLACES] = table(PLACE, [
    ...times(TOP_TEN, i => ({ Row: 9 + i, Column: 30, Ink: INKS[RANK_COLOURS[i]] })),
    { Row: 6, Column: 31, Ink: Ink.Yellow },
    { Row: 7, Column: 31, Ink: Ink.Green },
])

/** In pictures, each line is a field. */
const FIELDS = fields<string>(...times(ScoresLine.Count, i => `Line${i}`), "Name")
export const NAME_FIELD = FIELDS.Name

interface Place {
    at: [number, number]
    colour?: string
    centred?: boolean
    big?: boolean
}

const lines = (...places: Place[]): Record<string, Place> =>
    Object.fromEntries(places.map((place, i) => [`Line${i}`, place]))

/** Places that stand one under the other, with a colour's letter for each. */
const column = (x: number, y: number, step: number, colours: string): Place[] =>
    [...colours].map((colour, i) => ({ at: [x, y + step * i], colour }))

const MENU_COLOURS = "w".repeat(MENU_ROWS)
const RULE_COLOURS = "y".repeat(RULES_A_PAGE)

// A step down the grid is one row of the menu or the table. Cubes have the colours of Q*bert's first round.
const GRID = {
    columns: CAST_SIZE,
    rows: 1,
    tiles: [Picture.Plinth],
    fields: FIELDS,
    palettes: [[0x005fd7, 0x5fd7ff, 0xffff5f, 0x00af87, 0x005f5f]],
}

export const PageScene = scenes({
    Title: {
        ...GRID,
        small: {
            origin: [39, 19],
            cell: [10, 4],
            fields: {
                ...lines(...column(2, 8, 2, MENU_COLOURS), ...column(46, 8, 4, RULE_COLOURS)),
                Name: { at: [40, 3], colour: "y", centred: true, boxed: true },
            },
        },
        large: {
            origin: [22, 53],
            cell: [32, 12],
            fields: lines(
                ...column(40, 135, 12, MENU_COLOURS),
                ...column(42, 45, 24, RULE_COLOURS),
            ),
        },
    },
    Scores: {
        ...GRID,
        small: {
            origin: [20, 7],
            cell: [10, 2],
            fields: lines(
                ...column(32, 11, 1, RANK_COLOURS),
                { at: [40, 7], colour: "y", centred: true, big: true },
                { at: [40, 9], colour: "g", centred: true },
            ),
        },
        large: {
            origin: [56, 22],
            cell: [32, 13],
            fields: lines(
                ...column(72, 85, 13, RANK_COLOURS),
                { at: [120, 48], colour: "y", centred: true, big: true },
                { at: [120, 69], colour: "g", centred: true },
            ),
        },
    },
})
