// The title's logo. A cabinet with one game has that game's name, in the letters of the large art.
import { drawing, lettering, paragraph, pictures, soleGameName } from "#pack"
import { at, Ink, Paper, type Screen } from "../terminal/screen"
import large from "./logo-large.art"
import small from "./logo-small.art"

const USUAL_NAME = "Q*bert"
const USUAL_LETTERS = `
 ###        ###  #### ###  #####
#   #  # #  #  # #    #  #   #
#   #   #   ###  ###  ###    #
#  ##  # #  #  # #    # #    #
 #####      ###  #### #  #   #`

const [COLUMNS, STAGE_WIDTH] = [80, 240]
/** Where the logo's sprite stands in each size of art: see the title's origin in page.data.ts. */
const [SMALL_X, SMALL_Y, LARGE_X, LARGE_Y] = [39, 19, 22, 53]
const LARGEST_SCALE = 4

const name = soleGameName() ?? USUAL_NAME
const letters = name === USUAL_NAME ? USUAL_LETTERS.split("\n").slice(1) : lettering(name)
const width = Math.max(...letters.map(row => row.length))
/** How many of a terminal's columns each dot has. With none, the name is written in plain letters. */
const stretch = Math.min(2, Math.floor((COLUMNS - 1) / width))

/** The name as a .art file, yellow above and orange below, in the middle of the stage's top. */
function sheetOf(size: "small" | "large", across: number, down: number): typeof small {
    const rows = letters.flatMap((row, i) => {
        const colour = i < letters.length / 2 ? "y" : "o"
        const pixels = row.replace(/./g, dot => (dot === "#" ? colour : ".").repeat(across))
        return Array<string>(down).fill(pixels || ".")
    })
    const [x, y] =
        size === "small"
            ? [SMALL_X - ((COLUMNS - width * across) >> 1), SMALL_Y - 3]
            : [LARGE_X - ((STAGE_WIDTH - width * across) >> 1), LARGE_Y - 20 + (rows.length >> 1)]
    return { path: `${size}.art`, text: `[Logo] at=${x},${y}\n${rows.join("\n")}` }
}

const scale = Math.min(LARGEST_SCALE, Math.floor(STAGE_WIDTH / width))

export const Logo =
    name === USUAL_NAME
        ? pictures(small, large)
        : pictures(sheetOf("small", stretch, 1), sheetOf("large", scale, Math.max(2, scale)))

/** The name, if the small art has no room for it. */
export const LONG_NAME = stretch === 0 ? name : ""

function drawLetters(screen: Screen, colour: boolean): void {
    const left = 1 + ((COLUMNS - width * stretch) >> 1)
    letters.forEach((line, i) => {
        const paper = [Paper.Yellow, Paper.Red, Paper.Magenta][
            Math.floor((2.5 * i) / letters.length)
        ]
        for (const { index, 0: dots } of line.matchAll(/#+/g)) {
            const bricks = (colour ? " " : "#").repeat(stretch * dots.length)
            screen.put(at(4 + i, left + stretch * index), Ink.White | paper, bricks)
        }
    })
}

export const TEXT_LOGO = drawing((screen, colour) => {
    if (stretch > 0) drawLetters(screen, colour)
    else paragraph(screen, 7, 1 + ((COLUMNS - name.length) >> 1), Ink.Yellow, name)
    if (name === USUAL_NAME)
        paragraph(screen, 10, 20, Ink.Cyan, "an arcade cabinet written in DeviceScript")
})
