/** A time that never comes. */
export const NEVER = 0x3fffffff

/** One game in progress. It is a seed plus inputs: time is an argument, in unpaused milliseconds. */
export interface Play {
    readonly score: number
    readonly level: number
    readonly lives: number
    /** Counts down after a mishap: the RGB LED is red while this is even, and dark while odd. */
    readonly blinks: number
    readonly over: boolean
    /** A new value asks for a new screen. */
    readonly stage: number
    /** Rises when any field above but the score has changed, or a key has changed `due`. */
    readonly news: number
    /** When to call `advance`. A time that has passed means "as soon as others have had a turn". */
    readonly due: number
    /** Does what is due, in a few milliseconds at most. */
    advance(now: number): void
}
