import { at, HERE, Ink, Paper, Screen } from "../../terminal/screen"
import { firstSquare, PLACE, ROW } from "./pyramid"

// A cube is 9 columns by 4 lines, and shares its last line with the row below:
//
//      _. Q ._      the letter line
//     <  ///  >     the top
//     |'-._.-'|     the sides
//     '-. | .-'     the foot, and the letter line of the next row

const CENTRE = 40
export const HALF_PITCH = 5
export const LINES_A_ROW = 3

/** A fresh top, one halfway, a finished one, then the two faces. No face has a character's colour. */
// prettier-ignore
const PALETTES = Buffer.from([
    Paper.Magenta, Paper.Green, Paper.Yellow, Paper.Cyan, Paper.Blue,
    Paper.Red, Paper.Magenta, Paper.Green, Paper.White, Paper.Blue,
    Paper.Blue, Paper.Red, Paper.Magenta, Paper.Yellow, Paper.Cyan,
    Paper.Green, Paper.Blue, Paper.Red, Paper.White, Paper.Cyan,
])
const PALETTE_PAPERS = 5

/** Where a pyramid stands on the screen, and the parts of it that stay put. */
export interface Scenery {
    /** For each square, the cursor move to its letter. */
    readonly letterAt: string[]
    /** The pens of a cube's top. */
    readonly fresh: number
    readonly halfway: number
    readonly target: number
    line(square: number): number
    column(square: number): number
    /** Does a third of a row of cubes, without their tops or letters. False past the last. */
    draw(piece: number): boolean
    /** Draws what stands between the letters of `row`: the feet of the cubes above. */
    drawLetterLine(row: number): void
}

export function createScenery(screen: Screen, rows: number, palette: number): Scenery {
    const letterAt: string[] = []
    const first = (palette * PALETTE_PAPERS) % PALETTES.length
    const fresh = Ink.White | PALETTES[first]
    const halfway = Ink.White | PALETTES[first + 1]
    const target = PALETTES[first + 2]
    const lit = PALETTES[first + 3]
    const shaded = PALETTES[first + 4]
    const firstLine = 16 - 2 * rows

    function line(square: number): number {
        return firstLine + ROW[square] * LINES_A_ROW
    }

    function column(square: number): number {
        return CENTRE + (2 * PLACE[square] - ROW[square]) * HALF_PITCH
    }

    function draw(piece: number): boolean {
        const row = Math.idiv(piece, 3)
        if (piece % 3 === 0) drawLetterLine(row)
        else if (row === rows) return false
        else if (piece % 3 === 1) placeLetters(row)
        else drawSides(row)
        return true
    }

    function drawLetterLine(row: number): void {
        const line = firstLine + row * LINES_A_ROW
        const left = CENTRE - row * HALF_PITCH
        if (screen.colour) {
            drawFaces(at(line, left + 1), row)
        } else if (row < rows) {
            screen.put(at(line, left - 3), Ink.None, "_.   ._")
            repeat(HERE, " | _.   ._", row)
        } else repeat(at(line, left), " '-._|_.-'", row)
    }

    function placeLetters(row: number): void {
        const line = firstLine + row * LINES_A_ROW
        for (let i = -row; i <= row; i += 2) letterAt.push(at(line, CENTRE + i * HALF_PITCH))
    }

    function drawSides(row: number): void {
        const first = firstSquare(row)
        const top = line(first)
        const left = column(first)
        if (screen.colour) return drawFaces(at(top + 2, left - 4), row + 1)
        repeat(at(top + 1, left - 4), "<       > ", row + 1)
        repeat(at(top + 2, left - 4), "|'-._.-'| ", row + 1)
    }

    /** One line of the lit face and the shaded face of each of `cubes`. */
    function drawFaces(move: string, cubes: number): void {
        for (let i = 0; i < cubes && i < 2; i++) {
            const from = screen.drawn()
            screen.put(i === 0 ? move : "\x1b[C", lit, "    ")
            screen.put(HERE, shaded, "     ")
            if (i === 1) screen.again(from, cubes - 2)
        }
    }

    /** In the plain theme, `text` over and over. */
    function repeat(move: string, text: string, times: number): void {
        for (let i = 0; i < times; i++) move += text
        screen.put(move, Ink.None, "")
    }

    return { letterAt, fresh, halfway, target, line, column, draw, drawLetterLine }
}
