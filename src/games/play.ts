/** A time that never comes. */
export const NEVER = 0x3fffffff

export enum Sound {
    None,
    Tick,
    Tock,
    Strike,
    Alarm,
    Catch,
    Fanfare,
    Hop,
    Fall,
    Curse,
    Ride,
}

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
    /** The shell plays this, and sets it back to `None`. */
    sound: Sound
    /** Rises when any field above but the score or the sound has changed, or a key has changed `due`. */
    readonly news: number
    /** When to call `advance`. A time that has passed means "as soon as others have had a turn". */
    readonly due: number
    /** Does what is due, in a few milliseconds at most. False if there is nothing new to draw. */
    advance(now: number): boolean
    /** For a game with secrets: told when it is paused or left, and when it goes on. */
    hide?(hidden: boolean): void
    /** For a game that is noisy after its end: told of any key. False if it was quiet already. */
    hush?(): boolean
}

/** A `Play` as its own rules hold it. */
export type WritablePlay = { -readonly [Field in keyof Play]: Play[Field] }
