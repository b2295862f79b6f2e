// The sprites on the board's own screen. When time is short they take turns, and get fewer frames.
import * as ds from "@devicescript/core"
import { lowestBit } from "../../common/bits"
import { NEVER } from "../../common/time"
import { FRAME_MILLIS, PLAYER_FRAME_MILLIS } from "../../loop/tuning"
import { FRAME_COUNTS, HEIGHTS, LEFTS, MOVING_PICTURES, TOPS, WIDTHS } from "../art.packed"
import { POSITION_BIAS, SceneByte } from "../layout"
import { createMotion, FRAME_SHIFT, locate, Motion } from "../motion"
import { MOST_SPRITES, Path } from "../stage"
import { Area, areaOf, bottomOf, leftOf, NO_AREA, overlap, rightOf, topOf, union } from "./area"
import type { Damage } from "./damage"
import { fitsPatch, Patch } from "./patch"
import { sceneByte, xOfColumn, yOfRow } from "./scenery"
import type { Things } from "./things"

export interface Sprites {
    clear(): void
    set(index: number, picture: number, x: number, y: number, path: Path, millis: number): void
    /** Finds those whose next frame is due. */
    findDue(now: number): void
    /** When the next will be due. */
    dueAt(): number
    /** The player's sprite is the one in front. */
    isPlayerDue(): boolean
    isAnyDue(): boolean
    /** Makes one due that only has to flip to its next frame. False if there is none. */
    findFlip(): boolean
    /** Brings one that is due, the player's first, to where it should be by now. Returns the area to paint. */
    moveNext(now: number): Area
    /** A bit for each that is behind the tiles. */
    behind: number
    draw(index: number): void
}

function fitsOnePatch(area: Area): boolean {
    return fitsPatch(rightOf(area) - leftOf(area), bottomOf(area) - topOf(area))
}

export function createSprites(things: Things, damage: Damage, patch: Patch): Sprites {
    /** What each has been set to, and where it is headed. */
    const pictures = Buffer.alloc(MOST_SPRITES)
    let goalXs: number[] = []
    let goalYs: number[] = []
    /** One that has come to rest gives its motion back to the heap. */
    let motions: (Motion | undefined)[] = []
    /** What the screen shows of each. */
    const shownPictures = Buffer.alloc(MOST_SPRITES)
    const xs: number[] = []
    const ys: number[] = []
    // Each of these is a set, with a bit for each sprite.
    let player = 0
    let moving = 0
    let flipping = 0
    let due = 0
    let unflipped = 0
    /** Those whose turn comes before that of the one that was moved last. */
    let nextInTurn = 0
    let playerFrameAt = 0
    let frameAt = 0
    let flipAt = 0
    const sprites: Sprites = {
        behind: 0,
        clear,
        set,
        findDue,
        dueAt,
        isPlayerDue: () => (due & player) !== 0,
        isAnyDue: () => due !== 0,
        findFlip,
        moveNext,
        draw: index => patch.drawPicture(shownPictures[index], xs[index], ys[index]),
    }

    function clear(): void {
        shownPictures.fillAt(0, MOST_SPRITES, 0)
        goalXs = []
        goalYs = []
        motions = []
        player = 0
        moving = 0
        flipping = 0
        due = 0
    }

    function set(
        index: number,
        picture: number,
        column: number,
        row: number,
        path: Path,
        millis: number,
    ): void {
        const x = xOfColumn(column)
        const y = yOfRow(row)
        const fromX = goalXs[index] ?? 0
        const fromY = goalYs[index] ?? 0
        motions[index] =
            millis === 0 ? undefined : createMotion(fromX, fromY, x, y, path, millis, ds.millis())
        pictures[index] = picture
        goalXs[index] = x
        goalYs[index] = y
        due |= 1 << index
        player = Math.max(player, 1 << index)
    }

    function findDue(now: number): void {
        if (now >= playerFrameAt) {
            playerFrameAt = now + PLAYER_FRAME_MILLIS
            due |= moving & player
        }
        if (now >= frameAt) {
            frameAt = now + FRAME_MILLIS
            due |= moving & ~player
        }
        if (now >= flipAt) {
            flipAt = ((now >> FRAME_SHIFT) + 1) << FRAME_SHIFT
            unflipped = flipping
        }
    }

    function findFlip(): boolean {
        const left = unflipped & flipping
        unflipped = left & (left - 1)
        due |= left ^ unflipped
        return left !== 0
    }

    function dueAt(): number {
        if ((due | (unflipped & flipping)) !== 0) return 0
        if (moving !== 0) return (moving & player) !== 0 ? playerFrameAt : frameAt
        return flipping !== 0 ? flipAt : NEVER
    }

    function takeNext(): number {
        if ((due & player) !== 0) return lowestBit(player)
        const index = lowestBit((due & nextInTurn) === 0 ? due : due & nextInTurn)
        nextInTurn = -2 << index
        return index
    }

    function moveNext(now: number): Area {
        const index = takeNext()
        const bit = 1 << index
        const motion = motions[index]
        const wasBehind = sprites.behind
        let picture = pictures[index]
        let x = goalXs[index]
        let y = goalYs[index]
        due &= ~bit
        sprites.behind &= ~bit
        if (motion !== undefined && locate(motion, now, sceneByte(SceneByte.Lift))) {
            picture = MOVING_PICTURES[picture]
            x = motion.x
            y = motion.y
            moving |= bit
            if (motion.path === Path.FallBehind) sprites.behind |= bit
        } else {
            motions[index] = undefined
            moving &= ~bit
        }
        if (FRAME_COUNTS[picture] === 1) flipping &= ~bit
        else {
            flipping |= bit
            picture += (now >> FRAME_SHIFT) % FRAME_COUNTS[picture]
        }
        const isSame = x === xs[index] && y === ys[index] && picture === shownPictures[index]
        return isSame && sprites.behind === wasBehind ? NO_AREA : show(index, picture, x, y)
    }

    function show(index: number, picture: number, x: number, y: number): Area {
        const left = x + LEFTS[picture] - POSITION_BIAS
        const top = y + TOPS[picture] - POSITION_BIAS
        const area = areaOf(left, top, left + WIDTHS[picture], top + HEIGHTS[picture])
        const before = things.move(index, area)
        shownPictures[index] = picture
        xs[index] = x
        ys[index] = y
        if (damage.isTotal()) return NO_AREA
        // Much of a patch's time is the same whatever its size, so one is quicker than two.
        const both = union(area, before)
        if (overlap(area, before) || fitsOnePatch(both)) return both
        damage.addNext(before)
        return area
    }

    return sprites
}
