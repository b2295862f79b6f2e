/** What the cabinet is doing. Each mode has its actions in actions.data.ts, and its handler in shell.ts. */
export enum Mode {
    Title,
    Demo,
    Playing,
    Paused,
    /** Asking whether to leave the game. */
    Asking,
    Over,
    Signing,
    Scores,
    Off,
}

/** What decides which of a mode's actions are offered. A computer gets it with the mode. */
export enum Situation {
    /** At most one of these two. With neither, nothing could sound anyway. */
    Sounding = 1,
    Muted = 2,
    /** A score waits to be signed. */
    Unsigned = 4,
    /** The last input came from a stick or its buttons. */
    OnPad = 8,
    Count = 16,
}
