/** What a player can play with. */
export enum Device {
    Keyboard,
    /** A finger or a mouse on a page, whose buttons have labels. */
    Touch,
    /** A stick or a d-pad, with A and B. */
    Stick,
    /** The same, turned by 45 degrees. */
    DiagonalStick,
    /** A stick with four face buttons and Menu, such as a game controller. */
    FourButtons,
    /** No stick, but a button at each corner of the screen. */
    Corners,
    /** Four buttons in a column, and no Menu but a stick that clicks. */
    Column,
}

/** Holds the device that was used last. Hints name its keys, and views are called when it changes. */
export interface Hands {
    device: Device
}
