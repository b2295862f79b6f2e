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
    One = 0x31,
    A = 0x61,
    Z = 0x7a,
    // Each group of four ways is in this order.
    Up = 128,
    Down,
    Right,
    Left,
    StickUp,
    StickDown,
    StickRight,
    StickLeft,
    /** A stick that was repeating has been let go. */
    StickCentre,
    BackTab,
    /** From here on they are buttons. These four are a face button, or the stick while A is held. */
    AimUp,
    AimDown,
    AimRight,
    AimLeft,
    ButtonA,
    ButtonB,
    ButtonMenu,
    /** The pause button on the cabinet's panel. */
    PanelButton,
    /** The first of the title's `MENU_ROWS`, which can only be tapped. */
    Row,
    Count = 154,
}

export const FIRST_BUTTON = Key.AimUp
/** The title's menu has this many rows, and in text it starts at this line of the screen. */
export const MENU_ROWS = 7
export const MENU_TOP_LINE = 12

/** Added to a key that was tapped or clicked on a page. */
export const TAPPED = 0x100
/** On a link, this byte and then a `Key` are such a tap. No text in UTF-8 has it. */
export const TAP_BYTE = 0xfe

/** A key map has a byte for each key: its action, or this. */
export const NO_ACTION = 0xff
