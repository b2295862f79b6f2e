// Where everything is on the bomb's box. The firmware, the docs and the browser bench share it.

export const SCAN_LINES = 3
export const SENSE_LINES = 11

/** The first contact of each group. Contact n is on scan line n / 11 and sense line n % 11. */
export enum Contact {
    Wires = 0,
    /** Red, blue, green, yellow. */
    Simon = 6,
    Memory = 10,
    /** Up, down, right, left, enter. */
    Password = 14,
    /** Higher, lower, transmit. */
    Morse = 19,
    Start = 22,
    /** Six switches that count 15 s steps in binary, lowest first. All off is the default. */
    Time = 23,
    /** Two switches, in binary. */
    Strikes = 29,
    Merciful = 31,
    TickTock = 32,
}

/** A contact worked over the link arrives as this key, plus twice its number, plus 1 if closed. */
export const CONTACT_KEY = 256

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
}

export const LAMP_BYTES = LampByte.Timer + 4
export const SIMON_SHIFT = 3
export const MORSE_SHIFT = 7
/** In the chain, the panel's two chips come first, then the scan lines, then the lamps. */
export const SCAN_CHIP = 2
export const BOX_CHIPS = SCAN_CHIP + 1 + LAMP_BYTES
export const LCD_COLUMNS = 16
