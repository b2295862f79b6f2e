import type { Screen, View } from "../terminal/screen"
import type { Play } from "./play"

/** Settings that a game offers on the title screen. */
export interface SetUp {
    /** Rises with each change. */
    readonly changes: number
    /** Acts on a key; false if it has no use for it. */
    key(key: number): boolean
    /** Draws up to 4 lines, over what it drew before. */
    draw(screen: Screen, row: number, column: number): void
}

/** All that the shell knows of a game. */
export interface Game<P extends Play = Play> {
    readonly name: string
    /** For the title screen: up to 8 lines of 50 columns, or 3 with a set-up. */
    readonly instructions: string
    readonly setUp?: SetUp
    /** It can be played with no terminal, so the pause button starts it. */
    readonly standalone?: boolean
    /** Its sounds are not played: at its pace the link has no packets to spare for them. */
    readonly silent?: boolean
    /** Its rules take so little time that a change can be drawn in the same run. */
    readonly instant?: boolean
    start(seed: number): P
    /** Starts a game that plays itself. */
    demo?(seed: number): P
    /** Acts on a key; false if the game has no use for it. */
    key(play: P, key: number, now: number): boolean
    /** The shell keeps the middle of row 1, the top right corner (3x14) and row 24 for itself. */
    view(play: P, screen: Screen): View
}
