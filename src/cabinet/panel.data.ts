/** The lamps' labels in a board file, from bit 0 up. */
export const LAMP_LABELS = [
    ...[..."ABCDEFG"].map(segment => `SEG_${segment}`),
    ...[1, 2, 3, 4].map(life => `LIFE_${life}`),
    ...[..."RGB"].map(colour => `RGB_${colour}`),
]

/** The segments of 0-9 and A-F. */
const LIT_SEGMENTS = `abcdef bc abdeg abcdg bcfg acdfg acdefg abc
    abcdefg abcdfg abcefg cdefg adef bcdeg adefg aefg`

export const GLYPHS = Uint8Array.from(LIT_SEGMENTS.split(/\s+/), segments =>
    [...segments].reduce((bits, segment) => bits | (1 << "abcdefg".indexOf(segment)), 0),
)
