// What stays put in the text view. A cube is 9 columns by 4 lines, and shares a line with the row below:
//
//      _. Q ._      the letter line
//     <  ///  >     the top
//     |'-._.-'|     the sides
//     '-. | .-'     the foot, and the letter line of the next row
import { drawing, paragraph } from "#pack"
import { at, HERE, Ink, Paper, type Screen } from "../../terminal/screen"
import { Kind } from "./pyramid"
import { PLACE, ROW } from "./pyramid.data"

export const CENTRE = 40
export const HALF_PITCH = 5
export const LINES_PER_ROW = 3
export const DISC = "(===)"
/** Q alone has a paper, which makes him the brightest thing on the screen. */
export const Q_PEN = Ink.White | Paper.Red

const CAST = {
    [Kind.Nobody]: { letter: " ", ink: Ink.None },
    [Kind.GreenBall]: { letter: "g", ink: Ink.Green },
    [Kind.FirstImp]: { letter: "i", ink: Ink.Green },
    [Kind.SecondImp]: { letter: "j", ink: Ink.Green },
    [Kind.Ball]: { letter: "o", ink: Ink.Red },
    [Kind.LeftWalker]: { letter: "U", ink: Ink.Magenta },
    [Kind.RightWalker]: { letter: "W", ink: Ink.Magenta },
    [Kind.SnakeBall]: { letter: "C", ink: Ink.Magenta },
    [Kind.Snake]: { letter: "S", ink: Ink.Magenta },
}

/** Both by `Kind`. */
export const LETTERS = Object.values(CAST)
    .map(it => it.letter)
    .join("")
export const INKS = Uint8Array.from(Object.values(CAST), it => it.ink)

/** For each round in turn, the inks of the cubes' edges, of a fresh top and of one that is halfway. */
export const ROUND_INKS = Uint8Array.from(
    [
        [Ink.Blue, Ink.Green, Ink.Cyan],
        [Ink.Cyan, Ink.White, Ink.Yellow],
        [Ink.Yellow, Ink.Cyan, Ink.White],
        [Ink.White, Ink.Blue, Ink.Yellow],
    ].flat(),
)

function legendEntry(
    screen: Screen,
    row: number,
    column: number,
    kinds: Kind[],
    name: string,
): void {
    kinds.forEach((kind, i) =>
        screen.put(i === 0 ? at(row, column) : HERE, CAST[kind].ink, `${CAST[kind].letter} `),
    )
    screen.put(HERE, Ink.White, name)
}

/** The labels, the keys and the legend. They keep clear of wherever a disc can be. */
function drawSidebar(screen: Screen, name: string, labels: string): void {
    screen.put(at(1, 2), Ink.Yellow, name)
    paragraph(screen, 2, 2, Ink.Cyan, `BEST\nSCORE\nLEVEL\n${labels}`)
    paragraph(screen, 5, 67, Ink.White, "a 7     9 w\n   \\   /\n     +\n   /   \\\ns 1     3 d")
    legendEntry(screen, 10, 2, [Kind.Ball], "red ball")
    legendEntry(screen, 11, 2, [Kind.SnakeBall], "snake ball")
    legendEntry(screen, 12, 2, [Kind.Snake], "snake")
    screen.put(at(13, 2), Ink.White, "Q you")
}

/** The cubes without their tops or letters. The view gives them their ink. */
function pyramid(rows: number, firstLine: number): string {
    return drawing(screen => {
        for (let row = 0; row < rows; row++) {
            const letterLine = `_.   ._${" | _.   ._".repeat(row)}`
            const lines = [
                ` ${letterLine}`,
                "<       > ".repeat(row + 1),
                "|'-._.-'| ".repeat(row + 1),
            ]
            paragraph(
                screen,
                firstLine + row * LINES_PER_ROW,
                CENTRE - row * HALF_PITCH - 4,
                Ink.White,
                lines.join("\n"),
            )
        }
        paragraph(
            screen,
            firstLine + rows * LINES_PER_ROW,
            CENTRE - rows * HALF_PITCH,
            Ink.White,
            " '-._|_.-'".repeat(rows),
        )
    }).plain
}

function layout(rows: number, firstLine: number, sidebar: (screen: Screen) => void): object {
    const letterAt = Array.from({ length: (rows * (rows + 1)) / 2 }, (_, cube) =>
        at(
            firstLine + ROW[cube] * LINES_PER_ROW,
            CENTRE + (2 * PLACE[cube] - ROW[cube]) * HALF_PITCH,
        ),
    )
    return { letterAt, firstLine, pyramid: pyramid(rows, firstLine), sidebar: drawing(sidebar) }
}

export const CLASSIC_LAYOUT = layout(6, 4, screen => drawSidebar(screen, "Q*BERT", "TIME\nLIVES"))

export const ARCADE_LAYOUT = layout(7, 2, screen => {
    drawSidebar(screen, "Q*BERT ARCADE", "ROUND\nLIVES\nTARGET <     >")
    screen.put(at(10, 69), Ink.Cyan, DISC)
    screen.put(HERE, Ink.White, " disc")
    legendEntry(screen, 11, 68, [Kind.GreenBall], "green ball")
    // The shortest is in the line that a disc can be in.
    legendEntry(screen, 12, 72, [Kind.FirstImp, Kind.SecondImp], "imps")
    legendEntry(screen, 13, 69, [Kind.LeftWalker, Kind.RightWalker], "walkers")
})

export const LESSON = drawing(screen =>
    paragraph(
        screen,
        2,
        31,
        Ink.White,
        String.raw`      _.   ._
     <       >
     |'-._.-'|
 _.   ._ | _.   ._
<       > <       >
|'-._.-'| |'-._.-'|
'-._|__.   .__|_.-'
     <       >
     |'-._.-'|
     '-._|_.-'`,
    ),
).plain
