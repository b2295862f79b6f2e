// Presses that were meant for the screen before, and must not act on this one.
import { Key } from "../input/keys"
import { Mode } from "./mode"

/** A held key repeats sooner than this. */
export const REPEAT_MILLIS = 200
/** A thumb that is still firing as the game ends has stopped when it has rested for this long. */
const THUMB_MILLIS = 600

export interface SlipGuard {
    /** Call with every key. True if it is to be dropped. */
    readonly isSlip: (key: Key, now: number, mode: Mode, onPad: boolean) => boolean
    /** The last Enter came from holding the key down. */
    isEnterRepeating: boolean
    gameEnded(now: number): void
}

export function createSlipGuard(): SlipGuard {
    let lastKey = Key.None
    let enterAt = 0
    /** The mode in which the Enter that is being held went down. */
    let enterMode = Mode.Off
    let firingUntil = 0
    const guard: SlipGuard = {
        isSlip,
        isEnterRepeating: false,
        gameEnded: now => (firingUntil = now + THUMB_MILLIS),
    }

    function isSlip(key: Key, now: number, mode: Mode, onPad: boolean): boolean {
        if (key === Key.Enter) {
            guard.isEnterRepeating = lastKey === Key.Enter && now - enterAt < REPEAT_MILLIS
            enterAt = now
            if (!guard.isEnterRepeating) enterMode = mode
            if (enterMode !== mode) return true
        }
        lastKey = key
        if (!onPad || key < Key.AimUp || now >= firingUntil) return false
        firingUntil = now + THUMB_MILLIS
        return true
    }

    return guard
}
