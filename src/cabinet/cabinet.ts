// All that the shell and the games know of the hardware.
import type { Loop } from "../loop/loop"
import type { Priority } from "../loop/tuning"
import type { Stage } from "../stage/stage"
import type { Box } from "./boxlayout"

/** What a computer asks for when it attaches. All of it ends when that computer goes. */
export interface TerminalOptions {
    /** `HelloFlag`s. */
    flags: number
    readonly seed: number
    /** The game to start at once, counted from 1; or 0. */
    readonly game: number
    readonly level: number
}

export interface LinkListener {
    /** Takes bytes from the keyboard. */
    receive(bytes: Buffer): Promise<void>
    /** The link's `open` or `attached` has changed. */
    changed(): void
    /** The terminal has lost some of what was written. */
    repaint(): void
    /** The player has closed the program at the far end. */
    leave(): void
    /** A game controller at the far end has these `PadButton`s down. */
    pad(buttons: number): void
    /** The high scores have been reset at the far end. */
    forgetScores(): void
}

/** A way to one terminal. */
export interface Link {
    /** Takes what is drawn, for `send`. */
    readonly add: (text: string) => void
    /**
     * Sends one message. One that is not full is held back for more, unless `flush`.
     * True if another is ready to go.
     */
    readonly send: (flush: boolean) => Promise<boolean>
    /** From when `send` need not wait. */
    readonly readyAt: () => number
    /** How many pieces of drawing should go with the player's move. */
    readonly workForMove: () => number
    readonly priority: Priority
    /** False while all that is sent would be lost. */
    open: boolean
    /** Somebody is known to be at the far end. */
    attached: boolean
    options: TerminalOptions | undefined
    listener: LinkListener | undefined
    /** What is sent from now on starts a scene, as records of the stage or as a terminal's text. */
    startScene(pictures: boolean): void
}

/** A screen on the board itself. */
export interface Tft {
    readonly stage: Stage
    /** Starts to paint what has been set. A new scene waits until it `isWhole`. */
    paint(isWhole: boolean): void
    /** The same for the player's move, which goes before all else. */
    paintMove(): void
    setBacklight(on: boolean): void
}

export interface Storage {
    /** A write can stop everything else for 0.1 s. */
    readonly stalls: boolean
    /** The text stored under a key of up to 13 characters, if any. */
    load(key: string): Promise<string | undefined>
    save(key: string, text: string): Promise<void>
    /** The SHA-256 of a text, in hexadecimal. */
    readonly digest: (text: string) => string
    /** An even number of hexadecimal digits, from the chip's source of noise. */
    randomHex(digits: number): string
}

export interface Buzzer {
    fitted: boolean
    /** Starts a note, whose `period` is in microseconds, unless the screen needs the packet more. */
    play(period: number, millis: number): Promise<void>
}

export interface CabinetListener {
    pauseButton(): void
    /** The `PadButton`s that are down have changed. They may bounce. */
    pad(buttons: number): void
    buzzerFitted(): void
    isPlaying(): boolean
    /** Called twice a second. */
    poll(): void
}

export interface Cabinet {
    readonly loop: Loop
    /** The link to a computer. */
    readonly host: Link
    /** That, and any other. */
    readonly links: Link[]
    readonly tft: Tft | undefined
    readonly box: Box
    readonly storage: Storage
    readonly buzzer: Buzzer
    listener: CabinetListener | undefined
    /** Lights the panel: see `panelLamps`. */
    showLamps(lamps: number): void
    /** Tells a computer what is going on, so that it can offer the right buttons. */
    showStatus(mode: number, game: number, situation: number): void
}
