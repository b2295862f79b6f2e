import { table } from "#pack"

/**
 * Both controllers have these, with the same numbers and the same waits. A parameter of 0 is none,
 * and `wait` is how many milliseconds the controller then needs.
 */
// prettier-ignore
export const [START_UP, StepByte] = table(["command", "parameter", "wait"], [
    { command: 0x01, parameter: 0,    wait: 125 }, // SWRESET
    { command: 0x11, parameter: 0,    wait: 10 },  // SLPOUT
    { command: 0x3a, parameter: 0x55, wait: 0 },   // COLMOD: 16 bits a pixel
    { command: 0x13, parameter: 0,    wait: 0 },   // NORON
    { command: 0x29, parameter: 0,    wait: 0 },   // DISPON
])

const [MIRROR_ROWS, MIRROR_COLUMNS, EXCHANGE] = [0x80, 0x40, 0x20]

/** MADCTL for a picture that is turned by 0, 90, 180 and 270 degrees clockwise. */
export const ST7789_ROTATIONS = Uint8Array.of(
    0,
    MIRROR_COLUMNS | EXCHANGE,
    MIRROR_ROWS | MIRROR_COLUMNS,
    MIRROR_ROWS | EXCHANGE,
)

/** An ILI9341's glass is wired with its columns the other way round. */
export const ILI9341_ROTATIONS = ST7789_ROTATIONS.map(bits => bits ^ MIRROR_COLUMNS)
