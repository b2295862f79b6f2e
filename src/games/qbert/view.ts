import { at, Ink, Screen, View } from "../../terminal/screen"
import { DISC, LETTERS, PENS, Q_PEN } from "./castview"
import { Kind } from "./enemies"
import { Direction, firstSquare, MOST_SQUARES, PLACE, ROW, SQUARE_OF_BIT } from "./pyramid"
import { Act, FALL_FRAMES, Qbert } from "./rules"
import { HALF_PITCH, LINES_A_ROW, createScenery } from "./scenery"
import { SCORE_AT, createSidebar } from "./sideview"

const CURSE = "<@!#?@!"
const NOWHERE = -1
const SIDEBAR_PIECES = 4
/** About 4 ms on a Pico, in few bytes. */
const TOPS_A_SLICE = 5
/** The shell has the line above. */
const FIRST_FREE_LINE = 2

export function createQbertView(play: Qbert, screen: Screen): View {
    /** The square that Q is shown on, or `NOWHERE`. */
    let shownQ = NOWHERE
    let shownCleared = 0
    let shownHalfway = 0
    let shownScore = -1
    let shownNews = -1
    let shownChanges = -1
    let shownSeconds = 0
    let shownOccupied = 0
    let shownDiscs = 0
    let curseAt = NOWHERE
    const shownKinds = Buffer.alloc(MOST_SQUARES)
    const { rows, showy } = play.rules
    const pyramid = createScenery(screen, rows, showy ? play.roundIndex : 0)
    const sidebar = createSidebar(play, screen)
    /** Squares whose top is out of date. */
    let staleTops = (1 << firstSquare(rows)) - 1

    function scenery(piece: number): boolean {
        if (piece >= SIDEBAR_PIECES) return pyramid.draw(piece - SIDEBAR_PIECES)
        sidebar.scenery(piece, pyramid)
        return true
    }

    /** Q goes first, since the player is waiting for him. */
    function update(): boolean {
        const { q, cleared, halfway } = play
        if (cleared !== shownCleared || halfway !== shownHalfway) {
            staleTops |= (cleared ^ shownCleared) | (halfway ^ shownHalfway)
            shownCleared = cleared
            shownHalfway = halfway
        }
        if (q !== shownQ && play.act !== Act.Fall && play.act !== Act.Ride) {
            screen.moveSprite(pyramid.letterAt[q], Q_PEN, "Q")
            shownQ = q
            shownKinds[q] = Kind.Nobody
            // From the letter, one line down and back is the short way to the top under it.
            if ((staleTops & (1 << q)) !== 0)
                drawTop(q, screen.colour ? "\x1bD\x1b[5D" : "\x1bD\b\b")
        }
        if (play.score !== shownScore) {
            shownScore = play.score
            screen.put(SCORE_AT, Ink.White, `${play.score}`)
        }
        if (play.news !== shownNews) drawNews()
        if (play.enemies.changes !== shownChanges) drawLetters()
        if (play.secondsLeft !== shownSeconds) {
            shownSeconds = play.secondsLeft
            sidebar.showTime(play.secondsLeft)
        }
        if (staleTops !== 0) drawTops()
        return staleTops === 0
    }

    function drawNews(): void {
        shownNews = play.news
        if (play.act === Act.Fall || play.act === Act.Ride) drawQOutside()
        if (play.act === Act.Curse || curseAt !== NOWHERE) drawCurse()
        if (play.discs !== shownDiscs) drawDiscs()
        sidebar.update()
    }

    function drawLetters(): void {
        const enemies = play.enemies
        let stale = enemies.occupied | shownOccupied
        shownChanges = enemies.changes
        shownOccupied = enemies.occupied
        if (shownQ !== NOWHERE) stale &= ~(1 << shownQ)
        for (; stale !== 0; stale &= stale - 1) {
            const square = SQUARE_OF_BIT[(stale & -stale) % 37]
            const kind = enemies.onSquare[square]
            if (kind === shownKinds[square]) continue
            shownKinds[square] = kind
            screen.put(pyramid.letterAt[square], PENS[kind], LETTERS[kind])
        }
    }

    function drawTops(): void {
        let last = NOWHERE
        for (let left = TOPS_A_SLICE; staleTops !== 0 && !screen.isBusy(); left--) {
            const square = SQUARE_OF_BIT[(staleTops & -staleTops) % 37]
            // The plain theme is for slow lines, where a break within a row would cost bytes.
            if (left <= 0 && (screen.colour || PLACE[square] === 0)) return
            if (square === last + 1 && PLACE[square] > 0) {
                drawTop(square, screen.colour ? "\x1b[C" : "\x1b[7C")
            } else if (last !== NOWHERE && ROW[square] === ROW[last]) {
                drawTop(
                    square,
                    `\x1b[${(square - last) * 2 * HALF_PITCH - (screen.colour ? 9 : 3)}C`,
                )
            } else {
                drawTop(
                    square,
                    at(pyramid.line(square) + 1, pyramid.column(square) - (screen.colour ? 4 : 1)),
                )
            }
            last = square
        }
    }

    /** In colour a top is 9 columns of paper; in the plain theme, the 3 columns of its mark. */
    function drawTop(square: number, move: string): void {
        const bit = 1 << square
        staleTops &= ~bit
        if ((shownCleared & bit) !== 0)
            screen.put(move, pyramid.target, screen.colour ? "         " : "   ")
        else if ((shownHalfway & bit) !== 0)
            screen.put(move, pyramid.halfway, screen.colour ? "   :::   " : ":::")
        else screen.put(move, pyramid.fresh, screen.colour ? "   ///   " : "///")
    }

    /** Q rides where the next row up would have had a cube, and falls from there or between two. */
    function drawQOutside(): void {
        const { q, exit, act, frames } = play
        const left = exit === Direction.UpLeft || exit === Direction.DownLeft
        let line = pyramid.line(q) - LINES_A_ROW
        if (act === Act.Fall) line += (exit > Direction.UpLeft ? 4 : 1) + FALL_FRAMES - frames
        const move = at(
            Math.max(line, FIRST_FREE_LINE),
            pyramid.column(q) + (left ? -HALF_PITCH : HALF_PITCH),
        )
        screen.moveSprite(move, Q_PEN, act === Act.Ride ? "Q" : ".qQ"[frames - 1])
        shownQ = NOWHERE
    }

    function drawDiscs(): void {
        const discs = play.discs
        for (let changed = discs ^ shownDiscs; changed !== 0; changed &= changed - 1) {
            const bit = changed & -changed
            const index = SQUARE_OF_BIT[bit % 37]
            const edge = firstSquare(index >> 1) + (index & 1) * (index >> 1)
            const column = pyramid.column(edge) + ((index & 1) === 0 ? -HALF_PITCH : HALF_PITCH) - 2
            screen.put(
                at(pyramid.line(edge) - 2, column),
                Ink.Cyan,
                (discs & bit) === 0 ? "     " : DISC,
            )
        }
        shownDiscs = discs
    }

    /** The bubble fills the 7 columns between Q and the next letter of his row. */
    function drawCurse(): void {
        const wanted = play.act === Act.Curse ? play.q : NOWHERE
        const shown = curseAt
        if (wanted === shown) return
        curseAt = wanted
        if (shown !== NOWHERE) {
            putBeside(shown, Ink.None, "       ")
            pyramid.drawLetterLine(ROW[shown])
            // The plain letter line is drawn straight through its letters.
            if (!screen.colour)
                shownKinds.fillAt(firstSquare(ROW[shown]), ROW[shown] + 1, Kind.Nobody)
            shownChanges = -1
            if (shownQ !== NOWHERE) screen.put(pyramid.letterAt[shownQ], Q_PEN, "Q")
        }
        if (wanted !== NOWHERE) putBeside(wanted, Q_PEN, CURSE)
    }

    function putBeside(square: number, pen: number, text: string): void {
        screen.put(at(pyramid.line(square), pyramid.column(square) + 2), pen, text)
    }

    return { scenery, update }
}
