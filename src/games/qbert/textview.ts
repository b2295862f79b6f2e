import { lowestBit } from "../../common/bits"
import { clockText } from "../../common/clock"
import type { View } from "../../common/view"
import { createReadout } from "../../terminal/readout"
import { at, DOWN, Drawing, HERE, Ink, LEFT, right, Screen } from "../../terminal/screen"
import {
    CENTRE,
    DISC,
    HALF_PITCH,
    INKS,
    LESSON,
    LETTERS,
    LINES_PER_ROW,
    Q_PEN,
    ROUND_INKS,
} from "./drawings.packed"
import { Direction, firstCube, Kind, MOST_CUBES, RIGHT_DISCS } from "./pyramid"
import { PLACE, ROW } from "./pyramid.packed"
import { FALL_FRAMES, LESSON_CUBES, noticeOf, Phase, Qbert } from "./rules"

/** See drawings.data.ts. */
export interface Layout {
    /** For each cube, the cursor move to its letter. */
    readonly letterAt: string[]
    readonly firstLine: number
    readonly pyramid: string
    readonly sidebar: Drawing
}

const NOWHERE = -1
const MARK_WIDTH = 3
/** The shell has the line above. */
const FIRST_FREE_LINE = 2
const SCORE_AT = at(3, 8)
const LAST_DIGIT_OF_TIME = at(5, 10)
/** From a letter, the short way to the mark under it. */
const TO_OWN_MARK = DOWN + LEFT + LEFT
const TO_NEXT_MARK = right(2 * HALF_PITCH - MARK_WIDTH)

export function createTextView(play: Qbert, screen: Screen, best: number, layout: Layout): View {
    const { put, moveMarker, isBusy } = screen
    const { letterAt, firstLine } = layout
    const { enemies, rules, pyramids } = play
    const { hasInterludes } = rules
    const inks = hasInterludes ? (3 * play.roundIndex) % ROUND_INKS.length : 0
    const shownKinds = Buffer.alloc(MOST_CUBES)
    const level = createReadout(screen, 4, 8)
    const lives = createReadout(screen, 6, 8)
    const notice = createReadout(screen, 8, 2)
    let shownQ = NOWHERE
    let shownCleared = 0
    let shownHalfway = 0
    let shownScore = -1
    let shownStatus = -1
    let shownChanges = -1
    let shownSeconds = 0
    let shownOccupied = 0
    let shownDiscs = 0
    let curseAt = NOWHERE
    /** The cubes whose marks are out of date. */
    let staleMarks = play.phase === Phase.Lesson ? LESSON_CUBES : (1 << firstCube(rules.rows)) - 1

    /** Q goes first, since the player is waiting for him. */
    function update(): void {
        const { q, phase, halfway, score } = play
        // A finished pyramid flashes.
        const cleared = phase === Phase.Cheer && (play.frames & 1) === 0 ? 0 : play.cleared
        if (hasInterludes && play.pyramids !== pyramids) return screen.startOver()
        staleMarks |= (cleared ^ shownCleared) | (halfway ^ shownHalfway)
        shownCleared = cleared
        shownHalfway = halfway
        if (q !== shownQ && phase !== Phase.Fall && phase !== Phase.Ride) {
            moveMarker(letterAt[q], Q_PEN, "Q")
            shownQ = q
            shownKinds[q] = Kind.Nobody
            if ((staleMarks & (1 << q)) !== 0) drawMark(q, TO_OWN_MARK)
            if (isBusy()) return
        }
        if (score !== shownScore) put(SCORE_AT, Ink.White, `${(shownScore = score)}`)
        if (enemies.changes !== shownChanges && !isBusy()) drawLetters()
        if (play.secondsLeft !== shownSeconds) drawTime(play.secondsLeft)
        // All that `drawStatus` shows changes along with one of these.
        const status =
            phase +
            (play.frames << 3) +
            (play.lives << 8) +
            (play.level << 16) +
            (play.frozen ? 128 : 0)
        if (status !== shownStatus && !isBusy()) drawStatus(status)
        if (staleMarks !== 0) drawMarks()
    }

    function line(cube: number): number {
        return firstLine + ROW[cube] * LINES_PER_ROW
    }

    function column(cube: number): number {
        return CENTRE + (2 * PLACE[cube] - ROW[cube]) * HALF_PITCH
    }

    function drawStatus(status: number): void {
        const { phase } = play
        shownStatus = status
        if (phase === Phase.Fall || phase === Phase.Ride) drawQOutside()
        drawCurse(phase === Phase.Curse ? play.q : NOWHERE)
        level(Ink.White, `${play.level}`)
        lives(Ink.White, `${play.lives}`)
        if (!hasInterludes) return
        drawDiscs(
            phase === Phase.Lesson
                ? 0
                : phase === Phase.Ride
                  ? play.discs | play.discBeside()
                  : play.discs,
        )
        notice(Ink.Yellow, play.frozen ? "FREEZE!" : noticeOf(play))
    }

    function drawTime(seconds: number): void {
        const lastDigitOnly = seconds === shownSeconds - 1 && seconds % 10 !== 9
        if (lastDigitOnly) put(LAST_DIGIT_OF_TIME, Ink.White, `${seconds % 10}`)
        else put(at(5, 7), Ink.White, clockText(seconds))
        shownSeconds = seconds
    }

    function drawLetters(): void {
        const { occupied, onCube } = enemies
        let stale = (occupied | shownOccupied) & ~(shownQ === NOWHERE ? 0 : 1 << shownQ)
        shownChanges = enemies.changes
        shownOccupied = occupied
        for (; stale !== 0; stale &= stale - 1) {
            const cube = lowestBit(stale)
            const kind = onCube[cube]
            if (kind !== shownKinds[cube]) put(letterAt[cube], INKS[kind], LETTERS[kind])
            shownKinds[cube] = kind
        }
    }

    /** A break within a row would cost bytes, so it stops only between rows. */
    function drawMarks(): void {
        while (staleMarks !== 0) {
            let cube = lowestBit(staleMarks)
            if (isBusy(ROW[cube] - PLACE[cube])) return
            drawMark(cube, at(line(cube) + 1, column(cube) - 1))
            while (PLACE[++cube] > 0 && (staleMarks & (1 << cube)) !== 0)
                drawMark(cube, TO_NEXT_MARK)
        }
    }

    function drawMark(cube: number, move: string): void {
        const bit = 1 << cube
        staleMarks &= ~bit
        if ((shownCleared & bit) !== 0) put(move, Ink.White, "   ")
        else if ((shownHalfway & bit) !== 0) put(move, ROUND_INKS[inks + 2], ":::")
        else put(move, ROUND_INKS[inks + 1], "///")
    }

    /** Q rides where the next row up would have had a cube, and falls from there or between two. */
    function drawQOutside(): void {
        const { q, facing, phase, frames } = play
        const left = facing === Direction.UpLeft || facing === Direction.DownLeft
        let row = line(q) - LINES_PER_ROW
        if (phase === Phase.Fall) row += (facing > Direction.UpLeft ? 4 : 1) + FALL_FRAMES - frames
        const move = at(
            Math.max(row, FIRST_FREE_LINE),
            column(q) + (left ? -HALF_PITCH : HALF_PITCH),
        )
        moveMarker(move, Q_PEN, phase === Phase.Ride ? "Q" : ".qQ"[frames - 1])
        shownQ = NOWHERE
    }

    /** A disc beside the top row has been ridden all the way, and has no room on the screen. */
    function drawDiscs(all: number): void {
        const discs = all & ~(1 | (1 << RIGHT_DISCS))
        for (let changed = discs ^ shownDiscs; changed !== 0; changed &= changed - 1) {
            const bit = lowestBit(changed)
            const row = bit % RIGHT_DISCS
            const middle = CENTRE + (bit < RIGHT_DISCS ? -HALF_PITCH : HALF_PITCH) * (row + 1)
            const text = (discs & (1 << bit)) === 0 ? "     " : DISC
            put(at(line(firstCube(row)) - 2, middle - 2), Ink.Cyan, text)
        }
        shownDiscs = discs
    }

    /** The bubble fills the 7 columns between Q and the next letter of his row. */
    function drawCurse(cube: number): void {
        if (cube === curseAt) return
        if (curseAt !== NOWHERE) {
            const edges = PLACE[curseAt] < ROW[curseAt] ? "._ | _." : "._     "
            put(at(line(curseAt), column(curseAt) + 2), ROUND_INKS[inks], edges)
        }
        if (cube !== NOWHERE) put(at(line(cube), column(cube) + 2), Q_PEN, "<@!#?@!")
        curseAt = cube
    }

    screen.paste(layout.sidebar)
    // The ink goes apart, so that the drawing need not be copied out of flash to be joined to it.
    put(HERE, ROUND_INKS[inks], "")
    put(HERE, ROUND_INKS[inks], play.phase === Phase.Lesson ? LESSON : layout.pyramid)
    put(at(2, 7), Ink.White, `${best}`)
    if (hasInterludes) put(at(5, 8), Ink.White, `${1 + (play.roundIndex % rules.roundsPerLevel)}`)
    if (play.scores !== undefined)
        put(
            at(1, 2),
            Ink.Yellow,
            `PLAYER ${play.player + 1}  (other: ${play.scores[play.player ^ 1]})`,
        )
    return update
}
