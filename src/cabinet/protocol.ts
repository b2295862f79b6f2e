// How the firmware and a computer talk over Jacdac. docs/link.md has the whole of it.

/** Jacdac's standard Serial service. */
export const LINK_SERVICE = 0x11bae5c4

export enum Command {
    /** Bytes from the keyboard. */
    Keys = 0x80,
    /** `[HelloFlag, last sequence number seen, seed as i32, game, level]`, each heartbeat. */
    Hello,
    /** The terminal has gone for now. */
    Goodbye,
    /** `[contact of the box, 1 if closed]` */
    Contact,
    /** `[PadButton as u16]` */
    Pad,
    /** The player has closed the program. */
    Leave,
    /** Asks for a `Content.Build` report. */
    Identify,
    /** The high scores have been reset where the computer keeps them. */
    ForgetScores,
}

export enum HelloFlag {
    Repaint = 1,
    /** Start in the plain theme. */
    Plain = 2,
    Seeded = 4,
    /** Asks for `Content.Box` reports. */
    Box = 8,
    /** The computer can paint the stage. */
    Pictures = 16,
    /** Start in text all the same. */
    Text = 32,
    /** Its pictures are the large art, not the small. */
    Large = 64,
    /** Start in pictures, whatever theme is stored. */
    InPictures = 128,
}

/** The bits of Jacdac's gamepad service. */
export enum PadButton {
    Left = 0x01,
    Up = 0x02,
    Right = 0x04,
    Down = 0x08,
    A = 0x10,
    B = 0x20,
    Menu = 0x40,
    Select = 0x80,
    X = 0x400,
    Y = 0x800,
    /** Not buttons, but facts about the pad: it has all four face buttons and a way to pause, */
    HasFourButtons = 0x1000,
    /** its stick is turned by 45 degrees, */
    IsDiagonal = 0x2000,
    /** its face buttons run down in a column from A to Y, */
    IsColumn = 0x4000,
    /** or it has no stick, and they are at the screen's corners. */
    IsCorners = 0x8000,
}

/** The one report: a `Header`, its content, and perhaps zeros to fill the packet. */
export const REPORT = 0x80

export enum Header {
    Content,
    Sequence,
    /** Two bytes: see panel.ts. */
    Lamps,
    Mode = 4,
    Game,
    Situation,
    Bytes,
}

export enum Content {
    /** For a terminal. */
    Text,
    /** Records for a painter. */
    Stage,
    /** For the page's part of the game that has the box. Its header is this byte alone. */
    Box,
    /** The fingerprint of the build, as text. Its header is this byte alone. */
    Build,
}

/** Jacdac's largest payload. */
export const PAYLOAD_BYTES = 236
export const HEARTBEAT_MILLIS = 250
/** A computer that is silent for this long has gone. */
export const SILENCE_MILLIS = 1000
