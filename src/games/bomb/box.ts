// Where everything is on the bomb's box. The firmware, the wiring pictures and the page share it.

/** The first contact of each group. */
export enum Contact {
    Wires = 0,
    /** Red, blue, green, yellow. */
    Simon = 6,
    Memory = 10,
    /** Up, down, right, left, enter. */
    Password = 14,
    /** Higher, lower, transmit. */
    Morse = 19,
    Capacitor = 22,
    /** Six switches that count 15 s steps in binary, lowest first. All off is the usual time. */
    Time = 23,
    /** Two switches, in binary. */
    Strikes = 29,
    Merciful = 31,
    TickTock = 32,
}

/** The box's lamps, a byte to each chip. */
export enum LampByte {
    /** Bits 0-2: strikes. Bits 3-6: Simon's colours. Bit 7: Morse. */
    Signals,
    /** Bits 0-4: the modules that are solved. */
    Solved,
    /** The capacitor's bar. */
    Charge,
    /** Four 7-segment digits, MM:SS. */
    Timer,
    Count = 7,
}

export const SIMON_SHIFT = 3
export const MORSE_SHIFT = 7

/** What the page gets after the lamps, once the bomb is armed. Each is a text, but for the numbers named. */
export enum PageByte {
    /** A letter of `WIRE_COLOURS` for each wire, and blanks up to six. */
    Wires = 7,
    Serial = 13,
    Frequency = 17,
    Password = 20,
    /** The display, and then the four labels. */
    Memory = 25,
    /** Numbers from here on. A bit for each wire that is cut. */
    Cut = 30,
    Wheel,
    MemoryStage,
    Percent,
    SimonStage,
    SimonStages,
    SimonPressed,
    StrikesAllowed,
    /** The module that the keyboard works, and the one that has set the bomb off, both from 1. */
    Focus,
    Culprit,
    /** Two bytes. */
    Score,
    /** After an explosion, a sentence that says what went wrong follows. */
    Count = 42,
}
