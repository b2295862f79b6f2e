// The sprites on the board's own screen. When time is short they take turns, and get fewer frames.
import * as ds from "@devicescript/core"
import { lowestBit } from "../../common/bits"
import { NEVER } from "../../common/time"
import { FRAME_MILLIS, PLAYER_FRAME_MILLIS } from "../../loop/tuning"
import { FRAME_COUNTS, HEIGHTS, LEFTS, MOVING_PICTURES, TOPS, WIDTHS } from "../art.packed"
import { POSITION_BIAS, SceneByte } from "../layout"
import { createMotion, FRAME_SHIFT, locate, Motion, nextFrameAt } from "../motion"
import { MOST_SPRITES, Path } from "../stage"
import { Area, areaOf, holds, NO_AREA, overlap, union } from "./area"
import { Backdrops, fitsBackdrop } from "./backdrops"
import type { Damage } from "./damage"
import type { Patch } from "./patch"
import { sceneByte, xOfColumn, yOfRow } from "./scenery"
import type { Things } from "./things"

/** A sprite's box holds its move for so long ahead, which is all of a hop. */
const BOX_MILLIS = 256
export const NO_SPRITE = -1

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
    /**
     * Brings one that is due to where it should be by now, the player's first. Returns it if its
     * box is to be painted. Otherwise it has begun any damage, and returns `NO_SPRITE`.
     */
    moveNext(now: number): number
    /** A bit for each that is behind the tiles. */
    behind: number
    draw(index: number): void
}

function areaOfPicture(picture: number, x: number, y: number): Area {
    const left = x + LEFTS[picture] - POSITION_BIAS
    const top = y + TOPS[picture] - POSITION_BIAS
    return areaOf(left, top, left + WIDTHS[picture], top + HEIGHTS[picture])
}

/** Roughly where a picture will be for the next while. Should it leave that, it gets a new box. */
function areaAhead(picture: number, motion: Motion, now: number): Area {
    const lift = sceneByte(SceneByte.Lift)
    const millis = Math.min(BOX_MILLIS, motion.startedAt + motion.millis - now)
    locate(motion, now + millis, lift)
    const end = areaOfPicture(picture, motion.x, motion.y)
    if (motion.path !== Path.Hop) return end
    // A hop is highest a quarter of the way from its higher end.
    locate(motion, now + (motion.toY < motion.fromY ? millis - (millis >> 2) : millis >> 3), lift)
    return union(end, areaOfPicture(picture, motion.x, motion.y - 2))
}

export function createSprites(
    things: Things,
    backdrops: Backdrops,
    damage: Damage,
    patch: Patch,
): Sprites {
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
    let areas: Area[] = []
    // Each of these is a set, with a bit for each sprite.
    let player = 0
    let moving = 0
    let flipping = 0
    let due = 0
    let unflipped = 0
    /** Those whose area among the things is the box of their move. */
    let boxed = 0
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
        areas = []
        player = 0
        moving = 0
        flipping = 0
        due = 0
        boxed = 0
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
            playerFrameAt = nextFrameAt(now, PLAYER_FRAME_MILLIS)
            due |= moving & player
        }
        if (now >= frameAt) {
            frameAt = nextFrameAt(now, FRAME_MILLIS)
            due |= moving & ~player
        }
        if (now >= flipAt) {
            flipAt = nextFrameAt(now, 1 << FRAME_SHIFT)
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

    function moveNext(now: number): number {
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
        if (isSame && sprites.behind === wasBehind) return NO_SPRITE
        shownPictures[index] = picture
        xs[index] = x
        ys[index] = y
        const before = areas[index] ?? NO_AREA
        const area = areaOfPicture(picture, x, y)
        areas[index] = area
        const isMoving = (moving & bit) !== 0 && area !== NO_AREA
        if (isMoving && (boxed & bit) !== 0 && holds(things.areaOf(index), area)) return index
        return giveNewBox(index, before, isMoving ? motion : undefined, now)
    }

    /** One that is at rest or too quick for a box is painted like anything else. */
    function giveNewBox(
        index: number,
        before: Area,
        motion: Motion | undefined,
        now: number,
    ): number {
        const area = areas[index]
        const isNear = overlap(area, before)
        const changed = isNear ? union(area, before) : area
        const box =
            motion === undefined
                ? area
                : union(changed, areaAhead(shownPictures[index], motion, now))
        const hasBox = motion !== undefined && fitsBackdrop(box)
        backdrops.drop(index)
        things.move(index, hasBox ? box : area)
        boxed = hasBox ? boxed | (1 << index) : boxed & ~(1 << index)
        if (damage.isTotal()) return NO_SPRITE
        if (!isNear) damage.begin(before)
        if (hasBox) return index
        damage.begin(changed)
        return NO_SPRITE
    }

    return sprites
}
