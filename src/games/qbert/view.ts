import { clockText } from "../../terminal/readout"
import { at, Ink, Paper, Screen, View } from "../../terminal/screen"
import { Kind } from "./enemies"
import { firstSquare, MOST_SQUARES, PLACE, ROW, SQUARE_OF_BIT } from "./pyramid"
import { Qbert, ROWS } from "./rules"
import { drawCompass, Scenery } from "./scenery"

/** By `Kind`. */
const LETTERS = [" ", "o", "C", "S"]
const PENS = [Ink.None, Ink.Red, Ink.White | Paper.Magenta, Ink.White | Paper.Magenta]
const Q_PEN = Ink.White | Paper.Red
const CURSE = "<@!#?@!"
const NOWHERE = -1

export class QbertView implements View {
    private shownQ = NOWHERE
    private shownCleared = 0
    private shownScore = -1
    private shownChanges = -1
    private shownSeconds = -1
    private shownLevel = 0
    private shownOccupied = 0
    private curseAt = NOWHERE
    private readonly shownKinds = Buffer.alloc(MOST_SQUARES)
    /** Squares whose top is out of date. */
    private staleTops: number
    private readonly pyramid: Scenery

    constructor(
        private readonly play: Qbert,
        private readonly screen: Screen,
    ) {
        this.pyramid = new Scenery(screen, ROWS)
        this.staleTops = (1 << firstSquare(ROWS)) - 1
    }

    scenery(piece: number): boolean {
        if (piece > 1) return this.pyramid.draw(piece - 2)
        const screen = this.screen
        if (piece === 0) drawCompass(screen)
        else {
            screen.put(at(1, 2), Ink.Yellow, "Q*BERT")
            screen.block(3, 2, Ink.Cyan, "SCORE\nLEVEL\nTIME")
        }
        return true
    }

    /** Q goes first, since the player is waiting for him. */
    update(): void {
        const play = this.play
        const screen = this.screen
        const q = play.q
        this.staleTops |= play.cleared ^ this.shownCleared
        this.shownCleared = play.cleared
        if (q !== this.shownQ) {
            screen.moveSprite(this.pyramid.letterAt[q], Q_PEN, "Q")
            // From the letter, one line down and back is the short way to the top under it.
            if ((this.staleTops & (1 << q)) !== 0) {
                this.drawTop(q, screen.colour ? "\x1bD\x1b[5D" : "\x1bD\b\b")
            }
            this.shownQ = q
            this.shownKinds[q] = Kind.Nobody
        }
        if (play.score !== this.shownScore) {
            this.shownScore = play.score
            screen.put("\x1b[3;8H", Ink.White, `${play.score}`)
        }
        if (play.frozen > 0 || this.curseAt !== NOWHERE) this.drawCurse()
        if (play.enemies.changes !== this.shownChanges) this.drawLetters()
        if (play.secondsLeft !== this.shownSeconds) this.drawTime()
        if (play.level !== this.shownLevel) {
            this.shownLevel = play.level
            screen.put(at(4, 8), Ink.White, `${play.level}`)
        }
        if (this.staleTops !== 0) this.drawTops()
    }

    private drawLetters(): void {
        const enemies = this.play.enemies
        let stale = enemies.occupied | this.shownOccupied
        this.shownChanges = enemies.changes
        this.shownOccupied = enemies.occupied
        for (stale &= ~(1 << this.shownQ); stale !== 0; stale &= stale - 1) {
            const square = SQUARE_OF_BIT[(stale & -stale) % 37]
            const kind = enemies.onSquare[square]
            if (kind === this.shownKinds[square]) continue
            this.shownKinds[square] = kind
            this.screen.put(this.pyramid.letterAt[square], PENS[kind], LETTERS[kind])
        }
    }

    private drawTops(): void {
        const screen = this.screen
        let last = NOWHERE
        while (this.staleTops !== 0 && !screen.isBusy()) {
            const square = SQUARE_OF_BIT[(this.staleTops & -this.staleTops) % 37]
            if (square === last + 1 && PLACE[square] > 0) {
                this.drawTop(square, screen.colour ? "\x1b[C" : "\x1b[7C")
            } else if (last !== NOWHERE && ROW[square] === ROW[last]) {
                this.drawTop(square, `\x1b[${(square - last) * 10 - (screen.colour ? 9 : 3)}C`)
            } else {
                const left = this.pyramid.column(square) - (screen.colour ? 4 : 1)
                this.drawTop(square, at(this.pyramid.line(square) + 1, left))
            }
            last = square
        }
    }

    /** In colour a top is 9 columns of paper; in the plain theme, the 3 columns of its mark. */
    private drawTop(square: number, move: string): void {
        const screen = this.screen
        const bit = 1 << square
        this.staleTops &= ~bit
        if ((this.shownCleared & bit) !== 0) {
            screen.put(move, Paper.Yellow, screen.colour ? "         " : "   ")
        } else screen.put(move, Ink.White | Paper.Magenta, screen.colour ? "   ///   " : "///")
    }

    /** The bubble fills the 7 columns between Q and the next letter of his row. */
    private drawCurse(): void {
        const wanted = this.play.frozen > 0 ? this.play.q : NOWHERE
        const shown = this.curseAt
        if (wanted === shown) return
        this.curseAt = wanted
        if (shown !== NOWHERE) {
            this.putBeside(shown, Ink.None, "       ")
            this.pyramid.drawLetterLine(ROW[shown])
            // The plain letter line is drawn straight through its letters.
            const first = firstSquare(ROW[shown])
            this.shownKinds.fillAt(first, ROW[shown] + 1, Kind.Nobody)
            this.shownChanges = -1
            this.screen.put(this.pyramid.letterAt[this.shownQ], Q_PEN, "Q")
        }
        if (wanted !== NOWHERE) this.putBeside(wanted, Q_PEN, CURSE)
    }

    private putBeside(square: number, pen: number, text: string): void {
        this.screen.put(at(this.pyramid.line(square), this.pyramid.column(square) + 2), pen, text)
    }

    private drawTime(): void {
        const seconds = this.play.secondsLeft
        if (Math.idiv(seconds, 10) === Math.idiv(this.shownSeconds, 10) && this.shownSeconds >= 0) {
            this.screen.put("\x1b[5;10H", Ink.White, `${seconds % 10}`)
        } else this.screen.put(at(5, 7), Ink.White, clockText(seconds))
        this.shownSeconds = seconds
    }
}
