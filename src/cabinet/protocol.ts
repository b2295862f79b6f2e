// How the firmware and a computer talk over Jacdac. docs/link.md has the whole of it.

/** Jacdac's standard Serial service. */
export const LINK_SERVICE = 0x11bae5c4

export enum Command {
    /** Bytes from the keyboard. There is no reply. */
    Keys = 0x80,
    /** `[HelloFlag, last sequence number seen, seed as i32]`, and again every heartbeat. */
    Hello = 0x81,
    Goodbye = 0x82,
}

export enum HelloFlag {
    Repaint = 1,
    Plain = 2,
    Seeded = 4,
}

export enum Report {
    /** `[sequence number, panel lamps as u16, bytes for the terminal…]` */
    Screen = 0x80,
}

export const SCREEN_HEADER = 3
/** What is left of Jacdac's largest payload. */
export const SCREEN_BYTES = 236 - SCREEN_HEADER
export const HEARTBEAT_MILLIS = 250
/** A computer that is silent for this long has gone. */
export const SILENCE_MILLIS = 1000
