import { drawing, fields, paragraph, pictures, scenes } from "#pack"
import { at, Ink, Paper } from "../terminal/screen"
import large from "./large.art"
import small from "./small.art"

export const Picture = pictures(small, large)
export const CAST_SIZE = 5

const LETTERS = `
 ###        ###  #### ###  #####
#   #  # #  #  # #    #  #   #
#   #   #   ###  ###  ###    #
#  ##  # #  #  # #    # #    #
 #####      ###  #### #  #   #`

/** Each # is two columns wide. */
export const LOGO = drawing((screen, colour) => {
    const papers = [Paper.Yellow, Paper.Yellow, Paper.Red, Paper.Red, Paper.Magenta]
    LETTERS.split("\n")
        .slice(1)
        .forEach((line, i) => {
            for (const { index, 0: bricks } of line.matchAll(/#+/g))
                screen.put(
                    at(4 + i, 9 + 2 * index),
                    Ink.White | papers[i],
                    (colour ? "  " : "##").repeat(bricks.length),
                )
        })
    paragraph(screen, 10, 20, Ink.Cyan, "an arcade cabinet written in DeviceScript")
})

const numbered = (name: string, count: number): string[] =>
    Array.from({ length: count }, (_, i) => `${name}${i}`)
const [ROWS, NOTES] = [numbered("Row", 10), numbered("Note", 8)]
const FIELDS = fields("Heading", ...ROWS, ...NOTES)

/** Places for fields that stand one under the other. */
function column(
    names: string[],
    x: number,
    y: number,
    step: number,
    colour = "w",
): Record<string, { at: [number, number]; colour: string }> {
    return Object.fromEntries(names.map((name, i) => [name, { at: [x, y + step * i], colour }]))
}

// The cast stands in row 0 of the grid, and the cursor moves down the rows below.
const GRID = {
    columns: CAST_SIZE,
    rows: 1,
    tiles: [Picture.Plinth],
    fields: FIELDS,
    palettes: [[0x005fd7, 0, 0, 0x00af87, 0x005f5f]],
}

export const PageScene = scenes({
    Title: {
        ...GRID,
        small: {
            origin: [20, 19],
            cell: [10, 2],
            fields: { ...column(ROWS, 2, 13, 1), ...column(NOTES, 32, 14, 1, "c") },
        },
        large: { origin: [56, 66], cell: [32, 11], fields: column(ROWS, 40, 98, 11) },
    },
    Scores: {
        ...GRID,
        small: {
            origin: [44, 7],
            cell: [10, 2],
            fields: {
                Heading: { at: [40, 3], colour: "y", centred: true, boxed: true },
                ...column(ROWS, 31, 7, 1),
            },
        },
        large: {
            origin: [56, 38],
            cell: [32, 11],
            fields: {
                Heading: { at: [120, 36], colour: "y", centred: true, boxed: true },
                ...column(ROWS, 72, 70, 11),
            },
        },
    },
})
