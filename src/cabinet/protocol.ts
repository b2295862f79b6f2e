// How the firmware and a computer talk over Jacdac. docs/link.md has the whole of it.

/** Jacdac's standard Serial service. */
export const LINK_SERVICE = 0x11bae5c4

export enum Command {
    /** Bytes from the keyboard. There is no reply. */
    Keys = 0x80,
    /** `[HelloFlag, last sequence number seen, seed as i32]`, and again every heartbeat. */
    Hello = 0x81,
    Goodbye = 0x82,
    /** `[contact of the bomb's box, 1 if closed]` */
    Contact = 0x83,
}

export enum HelloFlag {
    Repaint = 1,
    Plain = 2,
    Seeded = 4,
    /** Asks for the face of the bomb's box. */
    Box = 8,
}

export enum Report {
    /** `[sequence number, panel lamps as u16, status, bytes for the terminal…, any zeros]` */
    Screen = 0x80,
}

export const SCREEN_HEADER = 4
/** The status is a `Mode`, and above it the chosen game, from 0. */
export const GAME_SHIFT = 4
/** A header of these bytes is followed by the face of the bomb's box: its lamps, then its LCD. */
export const BOX_MARK = 0xff
/** Jacdac's largest payload. */
export const PAYLOAD_BYTES = 236
export const HEARTBEAT_MILLIS = 250
/** A computer that is silent for this long has gone. */
export const SILENCE_MILLIS = 1000
