/** A printable key is its lower-case ASCII code. These are the others. */
export enum Key {
    None = 0,
    /** The second byte of a CR LF, or of telnet's CR NUL. */
    RestOfEnter = 1,
    Backspace = 8,
    Tab = 9,
    Repaint = 12,
    Enter = 13,
    Space = 32,
    // Each group of four ways is in this order.
    Up = 128,
    Down,
    Right,
    Left,
    StickUp,
    StickDown,
    StickRight,
    StickLeft,
    /** A face button, or the stick while A is held. */
    AimUp,
    AimDown,
    AimRight,
    AimLeft,
    /** A stick that was repeating has been let go. */
    StickCentre,
    ButtonA,
    ButtonB,
    ButtonMenu,
    BackTab,
    Count,
}

/** A key map has a byte for each key: its action, or this. */
export const NO_ACTION = 0xff
