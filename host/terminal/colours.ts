/** The levels of each primary in a terminal's cube of 216 colours. */
const LEVELS = [0, 95, 135, 175, 215, 255]
const FIRST_OF_CUBE = 16

/** Colours 16 to 255: the cube, and then the greys. The first 16 depend on the user's theme. */
const FIXED_COLOURS = [
    ...LEVELS.flatMap(red => LEVELS.flatMap(green => LEVELS.map(blue => [red, green, blue]))),
    ...Array.from({ length: 24 }, (_, i) => Array<number>(3).fill(8 + 10 * i)),
]

export const primariesOf = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff]

/** Which of `colours` the eye finds nearest to `rgb`. Each is its three primaries. */
export function nearestIn(colours: number[][], rgb: number): number {
    const [red, green, blue] = primariesOf(rgb)
    const distances = colours.map(
        ([r, g, b]) => 3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2,
    )
    return distances.indexOf(Math.min(...distances))
}

const nearestOf256 = (rgb: number): number => FIRST_OF_CUBE + nearestIn(FIXED_COLOURS, rgb)

/** What follows 38 or 48 in the escape code that sets a colour. */
export function colourCode(rgb: number, trueColour: boolean): string {
    return trueColour ? `2;${primariesOf(rgb).join(";")}` : `5;${nearestOf256(rgb)}`
}
