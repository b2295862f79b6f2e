interface Step {
    command: number
    parameters?: number[]
    /** How long the controller then needs, in milliseconds. */
    wait?: number
}

/** Each step is its command, its wait, and how many parameters follow. */
const pack = (steps: Step[]): Uint8Array =>
    Uint8Array.from(
        steps.flatMap(({ command, parameters = [], wait = 0 }) => [
            command,
            wait,
            parameters.length,
            ...parameters,
        ]),
    )

/** Both controllers have these, with the same numbers and the same waits. */
export const START_UP = pack([
    { command: 0x01, wait: 125 }, // SWRESET
    { command: 0x11, wait: 10 }, // SLPOUT
    { command: 0x3a, parameters: [0x55] }, // COLMOD: 16 bits a pixel
    { command: 0x13 }, // NORON
    { command: 0x29 }, // DISPON
])

const [MIRROR_ROWS, MIRROR_COLUMNS, EXCHANGE, BLUE_FIRST] = [0x80, 0x40, 0x20, 0x08]

/** MADCTL for a picture that is turned by 0, 90, 180 and 270 degrees clockwise. */
export const ST7789_ROTATIONS = Uint8Array.of(
    0,
    MIRROR_COLUMNS | EXCHANGE,
    MIRROR_ROWS | MIRROR_COLUMNS,
    MIRROR_ROWS | EXCHANGE,
)

/** An ILI9341's panel is wired with its columns the other way round, and with blue first. */
export const ILI9341_ROTATIONS = ST7789_ROTATIONS.map(bits => (bits ^ MIRROR_COLUMNS) | BLUE_FIRST)
