// The panel is 14 lamps, held as one number: segments A-G in bits 0-6, the life LEDs in bits
// 7-10, and red, green and blue in bits 11-13.

export enum Rgb {
    Off = 0,
    Red = 1,
    Green = 2,
    Blue = 4,
    Purple = 5,
    White = 7,
}

export const DARK = 0
/** The lamps' labels in a board file, from bit 0 up. */
export const LAMP_LABELS =
    "SEG_A SEG_B SEG_C SEG_D SEG_E SEG_F SEG_G LIFE_1 LIFE_2 LIFE_3 LIFE_4 RGB_R RGB_G RGB_B"
export const LIFE_LEDS = 4
export const SEGMENT_MASK = 0x7f
export const LIVES_SHIFT = 7
export const LIVES_MASK = 0xf << LIVES_SHIFT
export const RGB_SHIFT = 11
export const RGB_MASK = 7 << RGB_SHIFT

/** The segments of 0-9 and A-F. */
export const GLYPHS = [
    0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f, 0x77, 0x7c, 0x39, 0x5e, 0x79, 0x71,
]

/** The digit stays at F, and the LEDs at four. */
export function panelLamps(digit: number, lives: number, rgb: Rgb): number {
    const lit = (1 << Math.min(lives, LIFE_LEDS)) - 1
    return GLYPHS[Math.min(digit, 15)] | (lit << LIVES_SHIFT) | (rgb << RGB_SHIFT)
}

export function rgbName(rgb: Rgb): string {
    return ["off", "red", "green", "", "blue", "purple", "", "white"][rgb]
}
