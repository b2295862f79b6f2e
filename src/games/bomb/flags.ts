export const TIME_STEP = 15
/** What six switches can count. */
export const MOST_STEPS = 63
export const MOST_STRIKES = 3

/** How a bomb is set up. */
export interface Flags {
    seconds: number
    strikesAllowed: number
    /** An explosion stops beeping by itself. */
    merciful: boolean
    tickTock: boolean
}

export function defaultFlags(): Flags {
    return { seconds: 300, strikesAllowed: 2, merciful: false, tickTock: true }
}
