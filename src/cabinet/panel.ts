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
export const LIFE_LEDS = 4
export const SEGMENT_MASK = 0x7f
export const LIVES_SHIFT = 7
export const LIVES_MASK = 0xf << LIVES_SHIFT
export const RGB_SHIFT = 11
export const RGB_MASK = 7 << RGB_SHIFT
