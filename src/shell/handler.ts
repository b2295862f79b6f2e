// What a mode is, and what it may use.
import type { Cabinet, Link } from "../cabinet/cabinet"
import type { Hands } from "../input/device"
import type { Key } from "../input/keys"
import type { Action } from "./actions.packed"
import type { Display, Scene } from "./display"
import type { Cartridge } from "./library"
import type { Mode, Situation } from "./mode"
import type { Preferences } from "./preferences"
import type { Scoreboard } from "./scoreboard"
import type { Slot } from "./slot"
import type { Store } from "./store"
import type { Outcome } from "./terminals"

/** A mode that is open. Its state lasts until the shell goes to the next. */
export interface Handler {
    /** Does one of the mode's actions. Without it, or for what is left, there is `perform`. */
    act?(action: Action, key: Key): void
    /** Gets each key first, and returns nothing for those that it leaves to the mode's actions. */
    takeKey?(key: Key, now: number): Outcome | undefined
    /** The time given to `wait` has passed. */
    timeOut?(): void
    /** Without it, a game that ends leads to `Mode.Alarm` or `Mode.Over`. */
    gameEnded?(): void
    /** What the mode adds to the situation. */
    situation?(): Situation
}

/** Opens a mode. It is told which action has led there, and what was typed for it. */
export type Opener = (shell: Shell, cause: Action, typed: string) => Handler

export interface Shell {
    readonly cabinet: Cabinet
    readonly display: Display
    readonly store: Store
    readonly preferences: Preferences
    readonly library: Cartridge[]
    readonly scoreboard: Scoreboard
    readonly slot: Slot
    readonly hands: Hands
    mode: Mode
    /** The game that is being played, or would be started. */
    chosen: Cartridge
    /** The terminal that the last key came from. */
    link: Link | undefined
    /** The one way between modes. */
    go(mode: Mode, cause?: Action, typed?: string): void
    /** Leaves any game for a scene of the shell's own. Without one, all is dark. */
    show(scene: Scene | undefined): void
    /** Sets the mode's one time-out. */
    wait(millis: number): void
    situation(): Situation
    /** Brings the caption and the page's buttons up to date. Each action and mode ends with it. */
    restate(): void
    /** Spends the last press: see input/echoes.ts. */
    spend(): void
}
