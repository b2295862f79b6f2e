// Packs tunes for the jukebox.
import { z } from "zod"
import { RINGS_BELL, TUNE_BYTES } from "../../src/games/game"
import { enumOf } from "./emit"
import { checked, insist } from "./mistakes"

const TuneSpec = z.strictObject({
    /** Each note's length. */
    millis: z.number().min(10).max(1270),
    /** Up to six, such as "C5 F#5 Bb5", from A#3 up. */
    notes: z.string(),
    /** Where there is no buzzer, it rings the terminal's bell. */
    bell: z.boolean().optional(),
})

type TuneSpec = z.input<typeof TuneSpec>

const LETTERS = "C D EF G A B"
/** Notes are packed as semitones above A3. */
const A3 = 3 * 12 + 9

const packed = new WeakMap<object, { tunes: Uint8Array; ringsBell: boolean }>()

function packTune(name: string, { millis, notes, bell }: TuneSpec): number[] {
    const semitones = notes
        .trim()
        .split(/\s+/)
        .map(note => {
            const accidental = { "#": 1, b: -1 }[note[1]] ?? 0
            const pitch = 12 * Number(note.at(-1)) + LETTERS.indexOf(note[0]) + accidental
            if (
                insist(
                    /^[A-G][#b]?\d$/.test(note),
                    `"${note}" is not a note such as C5, F#4 or Bb5.`,
                    name,
                    "notes",
                )
            )
                insist(pitch > A3, `"${note}" is too low. The lowest note is A#3.`, name, "notes")
            return pitch - A3
        })
    insist(semitones.length <= TUNE_BYTES - 2, `${name} has over ${TUNE_BYTES - 2} notes.`, name)
    const bytes = [Math.round(millis / 10) | (bell ? RINGS_BELL : 0), ...semitones]
    return Array.from({ length: TUNE_BYTES }, (_, i) => bytes[i] ?? 0)
}

/** Lists a game's tunes, and returns their enum. */
export function tunes<Name extends string>(table: Record<Name, TuneSpec>): Record<Name, number> {
    const numbers = enumOf(Object.keys(table) as Name[])
    const specs = Object.entries(checked(z.record(z.string(), TuneSpec), table) ?? {})
    packed.set(numbers, {
        tunes: Uint8Array.from(specs.flatMap(([name, spec]) => packTune(name, spec))),
        ringsBell: specs.some(([, spec]) => spec.bell),
    })
    return numbers
}

/** What `tunes` has packed for one of its enums. A game need not have any. */
export function tunesOf(numbers: object = {}): { tunes: Uint8Array; ringsBell: boolean } {
    return packed.get(numbers) ?? { tunes: new Uint8Array(), ringsBell: false }
}
