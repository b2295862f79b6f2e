// What a game's game.data.ts describes.
import {
    INSTRUCTION_LINES,
    INSTRUCTION_WIDTH,
    RINGS_BELL,
    SETTING_LABEL_WIDTH,
    SETTING_VALUE_WIDTH,
    Trait,
    TUNE_BYTES,
} from "../../src/games/game"
import { FIRST_VALUE } from "../../src/shell/saves"
import type { GameListing } from "../catalogue"
import { type Actions, buttonsOf, keyMap, specsOf } from "./actions"
import { DataError, enumOf } from "./emit"

interface TuneSpec {
    /** Each note's length, from 10 to 1270. */
    millis: number
    /** Up to six, such as "C5 F#5", from A#3 up. */
    notes: string
    /** Where there is no buzzer, it rings the terminal's bell. */
    bell?: boolean
}

interface SettingSpec {
    label: string
    values: string[]
    usual: string
}

interface GameSpec {
    /** The folder's name. Scores are stored under it. */
    id: string
    /** For the games whose scores were stored before they had ids. */
    scoresName?: string
    name: string
    instructions: string
    actions: Actions
    tunes?: Record<string, number>
    settings?: SettingSpec[]
    /** The pictures that stand on the title. */
    cast?: number[]
    /** The highest level that `--level` can start at. */
    levels?: number
    demo?: boolean
    leavesAtOnce?: boolean
    diagonal?: boolean
}

const LONGEST_NAME = 22
/** A setting's value is stored as one printable character. */
const MOST_VALUES = 75
const NOTES = "C C# D D# E F F# G G# A A# B".split(" ")
/** Notes are packed as semitones above A3. */
const A3 = 3 * 12 + 9

const tuneTables = new WeakMap<object, TuneSpec[]>()
export const listings: GameListing[] = []

function insist(holds: boolean, message: string): void {
    if (!holds) throw new DataError(message)
}

/** Lists a game's tunes, and returns their enum. */
export function tunes<Name extends string>(table: Record<Name, TuneSpec>): Record<Name, number> {
    const numbers = enumOf(Object.keys(table) as Name[])
    tuneTables.set(numbers, Object.values(table))
    return numbers
}

function packTune({ millis, notes, bell }: TuneSpec): number[] {
    const semitones = notes.split(" ").map(note => {
        const [name, octave] = [NOTES.indexOf(note.slice(0, -1)), Number(note.at(-1))]
        insist(name >= 0 && 12 * octave + name > A3, `"${note}" is not a note from A#3 up.`)
        return 12 * octave + name - A3
    })
    insist(semitones.length <= TUNE_BYTES - 2, `"${notes}" has over ${TUNE_BYTES - 2} notes.`)
    insist(millis >= 10 && millis < 10 * RINGS_BELL, `A note cannot last ${millis} ms.`)
    const bytes = [Math.round(millis / 10) | (bell ? RINGS_BELL : 0), ...semitones]
    return Array.from({ length: TUNE_BYTES }, (_, i) => bytes[i] ?? 0)
}

function packSettings(settings: SettingSpec[]): { settings: Uint8Array; settingTexts: string } {
    let before = 0
    const bytes = settings.flatMap(({ label, values, usual }) => {
        insist(label.length < SETTING_LABEL_WIDTH, `The label "${label}" is too long.`)
        insist(values.includes(usual), `"${usual}" is not one of the values of "${label}".`)
        insist(values.length <= MOST_VALUES && before < 256, `"${label}" has too many values.`)
        insist(
            values.every(it => it.length <= SETTING_VALUE_WIDTH),
            `A value of "${label}" is too long.`,
        )
        before += values.length
        return [values.length, values.indexOf(usual), before - values.length]
    })
    const middle = (text: string): string =>
        text.padStart((SETTING_VALUE_WIDTH + text.length + 1) >> 1).padEnd(SETTING_VALUE_WIDTH)
    const labels = settings.map(({ label }) => label.padEnd(SETTING_LABEL_WIDTH))
    const values = settings.flatMap(({ values }) => values.map(middle))
    return { settings: Uint8Array.from(bytes), settingTexts: [...labels, ...values].join("") }
}

/** Checks a game's description, and returns its `GameInfo`. */
export function game(spec: GameSpec): object {
    const { id, name, instructions, actions, levels = 1, settings = [] } = spec
    const lines = instructions.split("\n")
    const specs = specsOf(actions)
    const keys = specs.flatMap(action => action.keys)
    const tuneSpecs = (spec.tunes && tuneTables.get(spec.tunes)) ?? []
    const repeated = keys.find((key, i) => keys.indexOf(key) < i)
    insist(
        /^[a-z][a-z\d]{0,8}$/.test(id),
        `The id "${id}" must be up to nine small letters and digits.`,
    )
    insist(!/^(choices|scores\d+)$/.test(id), `The id "${id}" is the name of a stored record.`)
    insist(name.length <= LONGEST_NAME, `The name "${name}" is over ${LONGEST_NAME} characters.`)
    insist(repeated === undefined, `Two actions of ${id} have the key "${repeated}".`)
    insist(!keys.includes("p"), `${id} cannot have the key "p", which pauses.`)
    insist(
        lines.length <= INSTRUCTION_LINES && lines.every(line => line.length <= INSTRUCTION_WIDTH),
        `The instructions of ${id} must fit ${INSTRUCTION_LINES} lines of ${INSTRUCTION_WIDTH}.`,
    )
    const [scoresName, settingsName] = [spec.scoresName ?? id, `${id}-s`]
    const usual = String.fromCharCode(
        ...settings.map(it => FIRST_VALUE + it.values.indexOf(it.usual)),
    )
    const saves = { [scoresName]: "", ...(usual && { [settingsName]: usual }) }
    listings.push({ id, name, instructions, levels, saves, buttons: specs.flatMap(buttonsOf) })
    return {
        keys: keyMap(actions, Object.values(actions)),
        name,
        scoresName,
        settingsName,
        traits:
            (spec.demo ? Trait.HasDemo : 0) |
            (spec.leavesAtOnce ? Trait.LeavesAtOnce : 0) |
            (spec.diagonal ? Trait.Diagonal : 0) |
            (tuneSpecs.some(tune => tune.bell) ? Trait.RingsBell : 0),
        levels,
        instructions: lines
            .map(line => line.padEnd(INSTRUCTION_WIDTH))
            .join("")
            .trimEnd(),
        tunes: Uint8Array.from(tuneSpecs.flatMap(packTune)),
        cast: Uint8Array.from(spec.cast ?? []),
        ...packSettings(settings),
    }
}
