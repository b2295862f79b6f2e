// Where a moving sprite is. Every painter uses this, on the board and on the computer.
import { Path } from "./stage"

/** A move, in pixels. */
export interface Motion {
    fromX: number
    fromY: number
    toX: number
    toY: number
    path: Path
    startedAt: number
    millis: number
    /** Where `locate` has found it. */
    x: number
    y: number
}

/** A picture with several frames shows the next every 2^7 ms. */
export const FRAME_SHIFT = 7
const SLIDE_MILLIS = 96
const WHOLE = 256
/** A move starts this far along, so that its very first frame shows something. */
const HEAD_START = 40

export function createMotion(
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    path: Path,
    millis: number,
    startedAt: number,
): Motion {
    return { x: toX, y: toY, fromX, fromY, toX, toY, path, millis, startedAt }
}

/** A tile slides to any of the eight cells around its own, and jumps to any other. */
export function isNextCell(from: number, to: number, columns: number): boolean {
    const across = (to % columns) - (from % columns)
    return from !== to && Math.abs(across) <= 1 && Math.abs(to - from - across) <= columns
}

export function createSlide(
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    startedAt: number,
): Motion {
    return createMotion(fromX, fromY, toX, toY, Path.Straight, SLIDE_MILLIS, startedAt)
}

/** Sets `x` and `y`, and tells whether the move is still going on. A hop rises by `lift` pixels. */
export function locate(motion: Motion, now: number, lift: number): boolean {
    const { fromX, fromY, toX, toY, path, millis } = motion
    const elapsed = now - motion.startedAt
    if (elapsed >= millis) {
        motion.x = toX
        motion.y = toY
        return false
    }
    const falls = path >= Path.Drop
    const start = falls ? HEAD_START >> 2 : HEAD_START
    const along = (start + ((WHOLE - start) * elapsed) / millis) | 0
    // A parabola through both ends, whose height in the middle is `arc`.
    const sag = falls ? (toY - fromY) >> 2 : 0
    const arc = path === Path.Hop ? lift : path > Path.Drop ? sag + 2 * lift : sag
    const across = path > Path.Drop ? Math.min(WHOLE, 3 * along) : along
    motion.x = fromX + (((toX - fromX) * across) >> 8)
    motion.y = fromY + (((toY - fromY) * along) >> 8) - ((arc * along * (WHOLE - along)) >> 14)
    return true
}
