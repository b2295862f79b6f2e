// Packs tunes as the steps that the jukebox plays. docs/sound.md explains how they are written.
import { z } from "zod"
import { StepByte, TICK_MILLIS, TuneByte } from "../../src/games/game"
import { enumOf } from "./emit"
import { checked, mistake } from "./mistakes"

const TuneSpec = z.strictObject({
    /** The length of a plain note. */
    millis: z.number().min(10).max(2550),
    /** Such as "C5 Eb5:2 - G3? C6>C4:8". */
    notes: z.string(),
    /** A tune does not cut off one with a higher priority. */
    priority: z.int().min(0).max(9).default(0),
    /** Where there is no buzzer, it rings the terminal's bell. */
    bell: z.boolean().default(false),
})

type TuneSpec = z.output<typeof TuneSpec>

/** One tone, and the silence after it. */
interface Step {
    /** In microseconds. A tune that opens with a rest has a step with none. */
    period: number
    soundTicks: number
    restTicks: number
    babbles: boolean
}

const PITCH = "[A-G][#b]?\\d"
const NOTE = new RegExp(
    `^(?:-|(?<from>${PITCH})(?:>(?<to>${PITCH})|(?<babbles>\\?))?)(?::(?<length>\\d*\\.?\\d+))?$`,
)
const LETTERS = "C D EF G A B"
/** Pitches count in semitones from C0. */
const A4 = 57
/** C1. Below it a buzzer only clicks. */
const LOWEST = 12
/** Each step of a slide costs one of the 50 packets that the firmware may send in a second. */
const SLIDE_STEP_MILLIS = 40
const MOST_TICKS = 255

const packed = new WeakMap<object, { tunes: Uint8Array; ringsBell: boolean }>()

function pitchOf(name: string): number {
    const accidental = { "#": 1, b: -1 }[name[1]] ?? 0
    return 12 * Number(name.at(-1)) + LETTERS.indexOf(name[0]) + accidental
}

const periodOf = (pitch: number): number => Math.round(1e6 / 440 / 2 ** ((pitch - A4) / 12))

/** Returns the steps, or what is wrong with the note. */
function stepsOfNote(note: string, plainMillis: number): Step[] | string {
    const match = NOTE.exec(note)
    if (!match) return "is not a note such as C5, F#4, Bb5:2, C6>C5 or -"
    const { from, to, babbles, length = "1" } = match.groups as Record<string, string | undefined>
    const millis = plainMillis * Number(length)
    const ticks = Math.round(millis / TICK_MILLIS)
    if (ticks < 1 || ticks > MOST_TICKS) return `lasts ${millis} ms, which is not from 10 to 2550`
    if (from === undefined) return [{ period: 0, soundTicks: 0, restTicks: ticks, babbles: false }]

    const [first, last] = [pitchOf(from), pitchOf(to ?? from)]
    if (Math.min(first, last) < LOWEST) return "is too low. The lowest note is C1"
    const slideSteps = Math.min(ticks, Math.max(2, Math.round(millis / SLIDE_STEP_MILLIS)))
    const count = to === undefined ? 1 : slideSteps
    const startOf = (step: number): number => Math.round((step * ticks) / count)
    return Array.from({ length: count }, (_, step) => ({
        period: periodOf(first + ((last - first) * step) / Math.max(1, count - 1)),
        soundTicks: startOf(step + 1) - startOf(step),
        restTicks: 0,
        babbles: babbles !== undefined,
    }))
}

/** A rest joins the step before it, which saves the firmware an alarm. */
function stepsOf(name: string, { notes, millis }: TuneSpec): Step[] {
    const steps: Step[] = []
    for (const note of notes.trim().split(/\s+/)) {
        const more = stepsOfNote(note, millis)
        if (typeof more === "string") {
            mistake(`"${note}" ${more}.`, name, "notes")
            continue
        }
        for (const step of more) {
            const before = steps.at(-1)
            if (before && step.period === 0 && before.restTicks + step.restTicks <= MOST_TICKS)
                before.restTicks += step.restTicks
            else steps.push(step)
        }
    }
    return steps
}

function packStep({ period, soundTicks, restTicks, babbles }: Step): Buffer {
    const bytes = Buffer.alloc(StepByte.Count)
    bytes.writeUInt16LE(period, StepByte.Period)
    bytes[StepByte.SoundTicks] = soundTicks
    bytes[StepByte.RestTicks] = restTicks
    bytes[StepByte.Babbles] = Number(babbles)
    return bytes
}

function packTunes(specs: [string, TuneSpec][]): Uint8Array {
    const bodies = specs.map(([name, spec]) => Buffer.concat(stepsOf(name, spec).map(packStep)))
    let start = specs.length * TuneByte.Count
    const heads = specs.map(([, { priority, bell }], i) => {
        const head = Buffer.alloc(TuneByte.Count)
        head[TuneByte.Priority] = priority
        head[TuneByte.RingsBell] = Number(bell)
        head.writeUInt16LE(start, TuneByte.Start)
        start += bodies[i].length
        head.writeUInt16LE(start, TuneByte.End)
        return head
    })
    return Uint8Array.from(Buffer.concat([...heads, ...bodies]))
}

/** Lists a game's tunes, and returns their enum. */
export function tunes<Name extends string>(
    table: Record<Name, z.input<typeof TuneSpec>>,
): Record<Name, number> {
    const numbers = enumOf(Object.keys(table) as Name[])
    const specs = Object.entries(checked(z.record(z.string(), TuneSpec), table) ?? {})
    packed.set(numbers, { tunes: packTunes(specs), ringsBell: specs.some(([, spec]) => spec.bell) })
    return numbers
}

/** What `tunes` has packed for one of its enums. A game need not have any. */
export function tunesOf(numbers: object = {}): { tunes: Uint8Array; ringsBell: boolean } {
    return packed.get(numbers) ?? { tunes: new Uint8Array(), ringsBell: false }
}
