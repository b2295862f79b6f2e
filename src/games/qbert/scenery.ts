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

/** Where a pyramid stands on the screen, and the parts of it that stay put. */
export class Scenery {
    /** For each square, the cursor move to its letter. */
    readonly letterAt: string[] = []
    private readonly firstLine: number

    constructor(
        private readonly screen: Screen,
        readonly rows: number,
    ) {
        this.firstLine = 16 - 2 * rows
    }

    line(square: number): number {
        return this.firstLine + ROW[square] * LINES_A_ROW
    }

    column(square: number): number {
        return CENTRE + (2 * PLACE[square] - ROW[square]) * HALF_PITCH
    }

    /** Does a third of a row of cubes, without their tops or letters. False past the last. */
    draw(piece: number): boolean {
        const row = Math.idiv(piece, 3)
        if (piece % 3 === 0) this.drawLetterLine(row)
        else if (row === this.rows) return false
        else if (piece % 3 === 1) this.placeLetters(row)
        else this.drawSides(row)
        return true
    }

    /** Draws what stands between the letters of `row`: the feet of the cubes above. */
    drawLetterLine(row: number): void {
        const screen = this.screen
        const line = this.firstLine + row * LINES_A_ROW
        const left = CENTRE - row * HALF_PITCH
        if (screen.colour) {
            this.drawFaces(at(line, left + 1), row)
        } else if (row < this.rows) {
            screen.put(at(line, left - 3), Ink.None, "_.   ._")
            this.repeat(HERE, " | _.   ._", row)
        } else this.repeat(at(line, left), " '-._|_.-'", row)
    }

    private placeLetters(row: number): void {
        const line = this.firstLine + row * LINES_A_ROW
        for (let i = -row; i <= row; i += 2) this.letterAt.push(at(line, CENTRE + i * HALF_PITCH))
    }

    private drawSides(row: number): void {
        const screen = this.screen
        const first = firstSquare(row)
        const line = this.line(first)
        const left = this.column(first)
        if (screen.colour) return this.drawFaces(at(line + 2, left - 4), row + 1)
        this.repeat(at(line + 1, left - 4), "<       > ", row + 1)
        this.repeat(at(line + 2, left - 4), "|'-._.-'| ", row + 1)
    }

    /** One line of the lit face and the shaded face of each of `cubes`. */
    private drawFaces(move: string, cubes: number): void {
        const screen = this.screen
        for (let i = 0; i < cubes && i < 2; i++) {
            const from = screen.unsent.length
            screen.put(i === 0 ? move : "\x1b[C", Paper.Cyan, "    ")
            screen.put(HERE, Paper.Blue, "     ")
            if (i === 1) screen.again(from, cubes - 2)
        }
    }

    /** In the plain theme, `text` over and over. */
    private repeat(move: string, text: string, times: number): void {
        for (let i = 0; i < times; i++) move += text
        this.screen.put(move, Ink.None, "")
    }
}

export function drawCompass(screen: Screen): void {
    screen.block(5, 66, Ink.White, "a 7     9 w\n\n\n\ns 1     3 d")
    screen.block(6, 69, Ink.Cyan, "\\   /\n  +\n/   \\")
}
