/** What the cabinet is doing. Each mode has its actions in actions.data.ts, and its file in modes/. */
export enum Mode {
    Title,
    Demo,
    /** The demo has had its time, and nothing moves, so that the board can sleep. */
    Resting,
    Playing,
    Paused,
    /** Asking whether to leave the game. */
    Asking,
    /** The game is over, and sounds an alarm until the next key. */
    Alarm,
    Over,
    Signing,
    Scores,
    Off,
}

/** What decides which actions are offered. A computer gets it with the mode. */
export enum Situation {
    None = 0,
    /** At most one of these two. With neither, nothing could sound anyway. */
    Sounding = 1,
    Muted = 2,
    /** A score waits to be signed. */
    Unsigned = 4,
    /** The title's cursor is on a game or on one of its settings. */
    OnGame = 8,
    /** All three initials are there. */
    LastLetter = 16,
    /** See `Play.waits`. */
    GameWaits = 32,
    /** The cabinet has a real box, and a game for it. */
    WiredBox = 64,
    /** Play has gone on for some seconds, so that a picture needs no footer. */
    UnderWay = 128,
}
