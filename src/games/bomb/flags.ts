export const TIME_STEP = 15
/** What six switches can count. */
export const MOST_STEPS = 63
export const MOST_STRIKES = 3

/** How a bomb is set up. */
export class Flags {
    seconds = 300
    strikesAllowed = 2
    /** An explosion stops beeping by itself. */
    merciful = false
    tickTock = true
}
