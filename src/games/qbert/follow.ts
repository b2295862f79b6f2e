import { lowestBit } from "../../common/bits"
import type { Surface, View } from "../../common/view"
import { PLACE, ROW } from "./pyramid.packed"
import { cubesOf, Phase, Qbert } from "./state"

/** How a cube looks. */
export enum Shade {
    /** A lesson has only four cubes. */
    Absent,
    Fresh,
    Halfway,
    Done,
}

/** What a view of Q*bert can draw. Each part is called for when it has changed, and at the start. */
export interface Parts {
    drawQ(): void
    /** A round, a lesson or a turn begins. False if this view is over, and a new one is to come. */
    drawPyramid(): boolean
    /** `follows` tells that the cube to its left has just been drawn. */
    drawCube(cube: number, shade: Shade, follows: boolean): void
    /** `since` is what the enemies' `changes` was the last time. */
    drawEnemies(since: number): void
    /** All that `revisions` counts. */
    drawStatus(): void
    drawScore(score: number): void
    drawTime(seconds: number): void
    /** It is called last of all, and must find out for itself whether anything has changed. */
    drawHints?(): void
    /** A finished pyramid flashes by turning fresh in every other frame. */
    readonly blinksWhenDone: boolean
}

const NOT_YET = -1

/** What both views do: find out what has changed, and have it drawn in order of urgency. */
export function followPyramid(play: Qbert, surface: Surface, parts: Parts): View {
    const { isBusy } = surface
    const { enemies } = play
    const { drawQ, drawCube, drawEnemies, drawScore, drawHints, blinksWhenDone } = parts
    let shownMoves = NOT_YET
    let shownPyramids = NOT_YET
    let shownChanges = NOT_YET
    let shownRevisions = NOT_YET
    let shownScore = NOT_YET
    let shownSeconds = 0
    let cubes = 0
    let cleared = 0
    let halfway = 0
    /** The cubes that do not look as those three say. */
    let stale = 0

    /** Q goes first, and alone if he can, since the player is waiting for him. */
    function update(): void {
        if (play.moves !== shownMoves) {
            shownMoves = play.moves
            drawQ()
            if (isBusy()) return
        }
        if (play.pyramids !== shownPyramids) {
            if (!parts.drawPyramid()) return
            shownPyramids = play.pyramids
            stale |= cubes ^ cubesOf(play)
            cubes = cubesOf(play)
        }
        findStaleCubes()
        if (stale !== 0 && (stale & (1 << play.q)) !== 0) refreshCube(play.q, false)
        if (enemies.changes !== shownChanges) {
            if (isBusy()) return
            drawEnemies(shownChanges)
            shownChanges = enemies.changes
        }
        if (play.revisions !== shownRevisions) {
            if (isBusy()) return
            shownRevisions = play.revisions
            parts.drawStatus()
        }
        if (play.score !== shownScore) {
            shownScore = play.score
            drawScore(shownScore)
        }
        if (play.secondsLeft !== shownSeconds) {
            shownSeconds = play.secondsLeft
            parts.drawTime(shownSeconds)
        }
        while (stale !== 0) {
            const first = lowestBit(stale)
            if (isBusy(ROW[first] - PLACE[first])) return
            refreshRow(first)
        }
        if (drawHints !== undefined) drawHints()
    }

    function findStaleCubes(): void {
        const isDark = play.phase === Phase.Cheer && blinksWhenDone && play.frames % 2 === 0
        const wanted = isDark ? 0 : play.cleared
        stale |= (wanted ^ cleared) | (play.halfway ^ halfway)
        cleared = wanted
        halfway = play.halfway
    }

    /** A break within a row would cost a terminal bytes. */
    function refreshRow(first: number): void {
        refreshCube(first, false)
        for (let cube = first + 1; PLACE[cube] > 0 && (stale & (1 << cube)) !== 0; cube++)
            refreshCube(cube, true)
    }

    function refreshCube(cube: number, follows: boolean): void {
        const bit = 1 << cube
        stale &= ~bit
        drawCube(cube, shadeOf(bit), follows)
    }

    function shadeOf(bit: number): Shade {
        if ((cleared & bit) !== 0) return Shade.Done
        if ((halfway & bit) !== 0) return Shade.Halfway
        return (cubes & bit) === 0 ? Shade.Absent : Shade.Fresh
    }

    return update
}
