import type { Mode } from "./mode"

/** What a computer may ask for when it attaches. */
export interface Wishes {
    readonly plain: boolean
    readonly seed: number | undefined
}

export interface LinkListener {
    receive(bytes: Buffer): void
    /** A key that no bytes stand for: see `CONTACT_KEY`. */
    press(key: number): void
    /** A terminal has appeared at the far end. */
    attach(wishes: Wishes | undefined): void
    /** The terminal has lost some of what was written. */
    repaint(): void
    detach(): void
}

/** A way to one terminal. */
export interface Link {
    listen(listener: LinkListener): void
    /** False while all that is written would be lost. */
    readonly open: boolean
    /** Sends `length` bytes. Without `flush`, the link may hold the last back for the next write. */
    write(bytes: Buffer, length: number, flush: boolean): Promise<void>
}

/** The bomb's box: see layout.ts. */
export interface Box {
    /** It has real contacts, and wants a `scan` and a `commit` every 10 ms while in use. */
    readonly wired: boolean
    readonly hasSwitches: boolean
    /** How many lines it has read. */
    readonly scans: number
    /** Reads one scan line, and gives the first contact that has changed, or -1. */
    scan(): number
    nextEdge(): number
    isClosed(contact: number): boolean
    showLamps(lamps: Buffer): void
    /** Both lines of the LCD. */
    showText(text: string): void
    /** Applies the lamps, and selects the next scan line. */
    commit(): void
}

/** All that the shell and the games know of the hardware. */
export interface Cabinet {
    readonly links: Link[]
    readonly box: Box
    /** Lights the panel: see `panelLamps`. */
    showPanel(lamps: number): void
    /** Tells a computer what is going on, and which game is chosen. */
    tell(mode: Mode, game: number): void
    onPause(handler: () => void): void
    /** The text stored under a key of up to 13 characters, if any. */
    read(key: string): Promise<string | undefined>
    write(key: string, text: string): Promise<void>
    /** The SHA-256 of a text, in hexadecimal. */
    digest(text: string): string
    hasBuzzer(): boolean
    /** Starts a note, `semitones` above 220 Hz. */
    tone(semitones: number, millis: number): Promise<void>
    /**
     * The only safe timed wait. It lasts `millis`, or until the fiber is resumed, and then until the
     * runtime has had a turn. A fiber resumed with `true` goes on at once, here and in `breathe`.
     */
    sleep(millis: number): Promise<void>
    /** Lets the runtime sample buttons and move packets, between two slices of a long job. */
    breathe(): Promise<void>
}
