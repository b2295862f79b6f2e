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
import { followPyramid, Shade } from "./follow"
import {
    Direction,
    firstCube,
    isLeftward,
    isUpward,
    Kind,
    MOST_CUBES,
    NOWHERE,
    RIGHT_DISCS,
    TOP,
} from "./pyramid"
import { PLACE, ROW } from "./pyramid.packed"
import { FALL_FRAMES, Move, noticeOf, Phase, Qbert, rivalOf, roundOf } from "./state"

/** See drawings.data.ts. */
export interface Layout {
    /** For each cube, the cursor move to its letter. */
    readonly letterAt: string[]
    readonly firstLine: number
    readonly pyramid: string
    readonly sidebar: Drawing
}

const CURSE = "@!#?@!"
const MARK_WIDTH = 3
/** The shell has the line above. */
const FIRST_FREE_LINE = 2
const SCORE_AT = at(3, 8)
const LAST_DIGIT_OF_TIME = at(5, 10)
/** From a letter, the short way to the mark under it. */
const TO_OWN_MARK = DOWN + LEFT
const TO_NEXT_MARK = right(2 * HALF_PITCH - MARK_WIDTH)

export function createTextView(play: Qbert, screen: Screen, best: number, layout: Layout): View {
    const { put } = screen
    const moveQ = screen.createMarker(Q_PEN, "Q")
    const { letterAt, firstLine } = layout
    const { enemies, rules, pyramids } = play
    const { onCube } = enemies
    const { hasInterludes } = rules
    const inks = hasInterludes ? (3 * play.roundIndex) % ROUND_INKS.length : 0
    const edgeInk = ROUND_INKS[inks]
    const freshInk = ROUND_INKS[inks + 1]
    const halfwayInk = ROUND_INKS[inks + 2]
    const level = createReadout(screen, 4, 8)
    const lives = createReadout(screen, 6, 8)
    const notice = createReadout(screen, 8, 2)
    /** The letters on the screen: Q's cube, and the cubes and kinds of all others. */
    let qAt = NOWHERE
    let lettered = 0
    const shownKinds = Buffer.alloc(MOST_CUBES)
    let shownSeconds = 0
    let shownDiscs = 0
    let curseAt = NOWHERE

    function line(cube: number): number {
        return firstLine + ROW[cube] * LINES_PER_ROW
    }

    function column(cube: number): number {
        return CENTRE + (2 * PLACE[cube] - ROW[cube]) * HALF_PITCH
    }

    function drawQ(): void {
        if (play.move >= Move.Fall) return drawQOutside()
        const uncovered = qAt === NOWHERE ? 0 : lettered & (1 << qAt)
        qAt = play.q
        moveQ(letterAt[qAt])
        shownKinds[qAt] = Kind.Nobody
        // He may have stood under a newcomer that is still in the air.
        if (uncovered !== 0) drawEnemies()
    }

    /** Q rides where the next row up would have had a cube, and falls from there or between two. */
    function drawQOutside(): void {
        const { q, facing, move } = play
        const fallen = play.phase === Phase.Fall ? FALL_FRAMES - play.frames : FALL_FRAMES - 1
        let row = line(q) - LINES_PER_ROW
        if (move === Move.Fall) row += (isUpward(facing) ? 1 : 4) + fallen
        const beside = column(q) + (isLeftward(facing) ? -HALF_PITCH : HALF_PITCH)
        moveQ(at(Math.max(row, FIRST_FREE_LINE), beside))
        qAt = NOWHERE
        if (move !== Move.Fall) drawDiscs()
    }

    /** Arcade has other inks for each pyramid. */
    function drawPyramid(): boolean {
        if (play.pyramids === pyramids || !hasInterludes) return true
        screen.startOver()
        return false
    }

    function drawCube(cube: number, shade: Shade, follows: boolean): void {
        let pen: number = Ink.White
        let mark = "   "
        if (shade !== Shade.Done) {
            pen = shade === Shade.Halfway ? halfwayInk : freshInk
            mark = shade === Shade.Halfway ? ":::" : "///"
        }
        if (follows) put(TO_NEXT_MARK, pen, mark)
        else if (cube === qAt) screen.putByMarker(TO_OWN_MARK, pen, mark)
        else put(at(line(cube) + 1, column(cube) - 1), pen, mark)
    }

    /** Blanks need no ink, so they make one run. */
    function drawEnemies(): void {
        const { occupied } = enemies
        let blanks = ""
        for (let cubes = occupied | lettered; cubes !== 0; cubes &= cubes - 1) {
            const cube = lowestBit(cubes)
            const kind = onCube[cube]
            if (kind === shownKinds[cube] || cube === qAt) continue
            shownKinds[cube] = kind
            if (kind === Kind.Nobody) blanks += `${letterAt[cube]} `
            else put(letterAt[cube], INKS[kind], LETTERS[kind])
        }
        if (blanks !== "") put(HERE, Ink.None, blanks)
        lettered = occupied
    }

    function drawStatus(): void {
        const { phase, move } = play
        const curse = phase === Phase.Curse && move === Move.Fall ? ` ${CURSE}` : ""
        if (phase === Phase.Fall && play.frames < FALL_FRAMES) drawQOutside()
        drawCurse(move === Move.Hit ? play.q : NOWHERE)
        drawDiscs()
        level(Ink.White, `${play.level}`)
        lives(Ink.White, `${play.lives}`)
        notice(Ink.Yellow, noticeOf(play) + curse)
    }

    function drawTime(seconds: number): void {
        const isLastDigitOnly = seconds === shownSeconds - 1 && seconds % 10 !== 9
        if (isLastDigitOnly) put(LAST_DIGIT_OF_TIME, Ink.White, `${seconds % 10}`)
        else put(at(5, 7), Ink.White, clockText(seconds))
        shownSeconds = seconds
    }

    /** The disc under Q, as a set of one. Beside the top row it has no room on the screen. */
    function riddenDisc(): number {
        if (play.phase !== Phase.Ride || play.q === TOP) return 0
        return 1 << (ROW[play.q] + (play.facing === Direction.UpLeft ? 0 : RIGHT_DISCS))
    }

    function drawDiscs(): void {
        const discs = play.phase === Phase.Lesson ? 0 : play.discs | riddenDisc()
        for (let changed = discs ^ shownDiscs; changed !== 0; changed &= changed - 1) {
            const bit = lowestBit(changed)
            const row = bit % RIGHT_DISCS
            const middle = CENTRE + (bit < RIGHT_DISCS ? -HALF_PITCH : HALF_PITCH) * (row + 1)
            const text = (discs & (1 << bit)) === 0 ? "     " : DISC
            put(at(line(firstCube(row)) - 2, middle - 2), Ink.Cyan, text)
        }
        shownDiscs = discs
    }

    /** The killer is left of Q. His curse fills the 7 columns up to the next letter of his row. */
    function drawCurse(cube: number): void {
        if (cube === curseAt) return
        if (curseAt !== NOWHERE) {
            const edges = PLACE[curseAt] < ROW[curseAt] ? "._ | _." : "._     "
            drawBeside(curseAt, Kind.Nobody, edgeInk, edges)
        }
        if (cube !== NOWHERE) drawBeside(cube, onCube[cube], Q_PEN, `<${CURSE}`)
        curseAt = cube
    }

    function drawBeside(cube: number, killer: Kind, pen: number, text: string): void {
        put(at(line(cube), column(cube) - 1), INKS[killer], LETTERS[killer])
        put(right(2), pen, text)
    }

    screen.paste(layout.sidebar)
    // The ink goes apart, so that the drawing need not be copied out of flash to be joined to it.
    put(HERE, edgeInk, "")
    put(HERE, edgeInk, play.phase === Phase.Lesson ? LESSON : layout.pyramid)
    put(at(2, 7), Ink.White, `${best}`)
    if (hasInterludes) put(at(5, 8), Ink.White, `${roundOf(play)}`)
    if (play.rival !== undefined)
        put(at(1, 2), Ink.Yellow, `PLAYER ${play.player + 1}  (${rivalOf(play)})`)
    return followPyramid(play, screen, {
        drawQ,
        drawPyramid,
        drawCube,
        drawEnemies,
        drawStatus,
        drawScore: score => put(SCORE_AT, Ink.White, `${score}`),
        drawTime,
        blinksWhenDone: true,
    })
}
