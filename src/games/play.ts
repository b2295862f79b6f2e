/** What a game starts from. */
export interface Setup {
    readonly seed: number
    readonly level: number
    /** For each of the game's settings, which of its values is chosen. */
    readonly settings: Buffer
    /** The game is to play itself. Only a game with `demo` in its info is asked to. */
    readonly demo: boolean
    /** Plays one of the game's tunes. */
    readonly sound: (tune: number) => void
}

/**
 * One game in progress. It is a seed plus inputs: it reads no clock and does no I/O, and time is an
 * argument, in unpaused milliseconds. The shell reads every field again after each call.
 */
export interface Play {
    /**
     * Takes one of the game's actions. It is not called once the game is over.
     * It may return false if that has changed nothing that a view shows, which saves drawing.
     */
    act(action: number, now: number): boolean | void
    /** Does what is due. It may return false likewise. */
    advance(now: number): boolean | void
    /** When to call `advance`, or `NEVER`. A time that has passed means as soon as possible. */
    due: number
    score: number
    /** The panel shows these two. */
    level: number
    lives: number
    over: boolean
    /** Counts down after a mishap: the RGB LED is red while this is even, and dark while odd. */
    blinks?: number
    /** Shown in place of GAME OVER. */
    outcome?: string
    /** With several players, the score of each. */
    scores?: number[]
    /** For a game with secrets: told when it is paused or left, and when it goes on. */
    hide?(hidden: boolean): void
    /** True while it waits for a key that has no use otherwise. See `when` in an action. */
    waits?: boolean
    /** For a game that is noisy after its end, and `waits` meanwhile: told of any key. */
    hush?(): void
    /** Whether an action, which is about to be passed on, must not count again if it is doubled or held. */
    isAnswer?(action: number): boolean
}
