/** The periods of the twelve semitones from 220 Hz up, in µs. */
export const PERIODS = Uint16Array.from({ length: 12 }, (_, i) =>
    Math.round(1e6 / 220 / 2 ** (i / 12)),
)
