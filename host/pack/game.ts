// What a game's game.data.ts describes.
import { z } from "zod"
import {
    INSTRUCTION_LINES,
    INSTRUCTION_WIDTH,
    RULE_WIDTH,
    SETTING_LABEL_WIDTH,
    SETTING_VALUE_WIDTH,
    Trait,
} from "../../src/games/game"
import { FIRST_VALUE } from "../../src/shell/saves"
import { NO_PICTURE } from "../../src/stage/stage"
import type { GameListing } from "../catalogue"
import { type Actions, areActions, buttonsOf, codeOf, isMove, keyMap, specsOf } from "./actions"
import { isEnum } from "./emit"
import { idProblem } from "./id.js"
import { checked, insist } from "./mistakes"
import { PictureNumber } from "./scenes"
import { tunesOf } from "./tunes"

const LONGEST_NAME = 22
/** A setting's value is stored as one printable character. */
const MOST_VALUES = 75
/** The number of values before a setting's own is stored in a byte. */
const MOST_VALUES_IN_ALL = 255

/** The fonts have only these characters, and every terminal makes them one cell wide. */
const Words = z.string().refine(text => /^[ -~\n]*$/.test(text), {
    error: ({ input }) =>
        `has ${JSON.stringify(/[^ -~\n]/u.exec(input as string)?.[0])}, but the screens can only show ASCII`,
})

const SettingSpec = z
    .strictObject({
        label: Words.max(SETTING_LABEL_WIDTH - 1),
        values: z.array(Words.max(SETTING_VALUE_WIDTH)).max(MOST_VALUES),
        usual: z.string(),
    })
    .refine(({ values, usual }) => values.includes(usual), {
        error: "must be one of the values",
        path: ["usual"],
    })

type SettingSpec = z.output<typeof SettingSpec>

const GameSpec = z.strictObject({
    /** The folder's name. Scores are stored under it. */
    id: z
        .string()
        .refine(id => !idProblem(id), { error: ({ input }) => idProblem(input as string) }),
    /** For the games whose scores were stored before they had ids. */
    scoresName: z.string().optional(),
    name: Words.min(1).max(LONGEST_NAME),
    /** For the title in text. */
    instructions: Words.refine(
        text => text.split("\n").length <= INSTRUCTION_LINES,
        `must have at most ${INSTRUCTION_LINES} lines`,
    ).refine(
        text => text.split("\n").every(line => line.length <= INSTRUCTION_WIDTH),
        `must have at most ${INSTRUCTION_WIDTH} characters a line`,
    ),
    /** For the title in pictures: rows of a picture, or 0, and a line. By default, the instructions. */
    rules: z.array(z.tuple([PictureNumber, Words.max(RULE_WIDTH)])).optional(),
    actions: z.custom<Actions>(areActions, "must be what actions() has returned"),
    tunes: z.custom<object>(isEnum, "must be what tunes() has returned").optional(),
    settings: z.array(SettingSpec).default([]),
    /** The pictures that stand above the high scores. */
    cast: z.array(PictureNumber).default([]),
    /** The highest level that `--level` can start at. */
    levels: z.int().min(1).max(255).default(1),
    demo: z.boolean().optional(),
    leavesAtOnce: z.boolean().optional(),
    /** It waits for each move, so the page's pads act when the finger lifts. */
    turnBased: z.boolean().default(false),
    diagonal: z.boolean().optional(),
    /** It is left out where room is short: on a handheld, and in `src/main.ts`. */
    givesWay: z.boolean().default(false),
})

/** By id. A game that has a mistake has no listing. */
export const listings = new Map<string, GameListing | undefined>()

/** What list.json has. */
export const listedIds: string[] = []

/** The name of the game, if only one is listed. Games' data files run before the shell's, which asks. */
export function soleGameName(): string | undefined {
    return listedIds.length === 1 ? listings.get(listedIds[0])?.name : undefined
}

const infos = new Map<string, { pictureLooks: number }>()

/** Completes a game's `GameInfo` with what is known only once all its data files have run. */
export function setLooks(id: string, pictureLooks: number): void {
    Object.assign(infos.get(id) ?? {}, { pictureLooks })
}

function checkKeys(actions: Actions): void {
    const owners = new Map([["p", "pausing"]])
    for (const [name, action] of Object.entries(actions)) {
        for (const key of specsOf(actions)[action].keys) {
            const message = `${name} has the key "${key}", which is taken by ${owners.get(key)}.`
            if (insist(!owners.has(key), message, "actions", name, "keys")) owners.set(key, name)
        }
    }
}

/** Its bytes are in the order of `SettingByte`. */
function packSettings(settings: SettingSpec[]): { settings: Uint8Array; settingTexts: string } {
    let before = 0
    const bytes = settings.flatMap(({ values, usual }, i) => {
        const message = `The settings before this one have over ${MOST_VALUES_IN_ALL} values.`
        insist(before <= MOST_VALUES_IN_ALL, message, "settings", i)
        before += values.length
        return [values.length, values.indexOf(usual), before - values.length]
    })
    const middle = (text: string): string =>
        text.padStart((SETTING_VALUE_WIDTH + text.length + 1) >> 1).padEnd(SETTING_VALUE_WIDTH)
    const labels = settings.map(({ label }) => label.padEnd(SETTING_LABEL_WIDTH))
    const values = settings.flatMap(({ values }) => values.map(middle))
    return { settings: Uint8Array.from(bytes), settingTexts: [...labels, ...values].join("") }
}

const packLines = (lines: string[], width: number): string =>
    lines
        .map(line => line.padEnd(width))
        .join("")
        .trimEnd()

/** Breaks each paragraph into rules that have no pictures. */
function rulesIn(instructions: string): [number, string][] {
    const line = new RegExp(`\\S.{0,${RULE_WIDTH - 1}}(?= |$)|\\S{${RULE_WIDTH}}`, "g")
    return instructions
        .split("\n\n")
        .flatMap(paragraph => paragraph.replaceAll("\n", " ").match(line) ?? [])
        .map(text => [NO_PICTURE, text])
}

/** Checks a game's description, and returns its `GameInfo`. */
export function game(description: z.input<typeof GameSpec>): object {
    const spec = checked(GameSpec, description)
    insist(!listings.has(description.id), `Another game has the id "${description.id}".`, "id")
    listings.set(description.id, undefined)
    if (areActions(description.actions)) checkKeys(description.actions)
    if (!spec) return {}
    const { id, name, instructions, actions, levels, settings, turnBased, givesWay } = spec
    const specs = specsOf(actions)
    const { tunes, ringsBell } = tunesOf(spec.tunes)
    const [scoresName, settingsName] = [spec.scoresName ?? id, `${id}-s`]
    const usual = String.fromCharCode(
        ...settings.map(it => FIRST_VALUE + it.values.indexOf(it.usual)),
    )
    const saves = { [scoresName]: "", ...(usual && { [settingsName]: usual }) }
    const buttons = specs.flatMap(action => buttonsOf(action))
    const keys = specs.flatMap(action => action.keys.map(codeOf))
    const moves = specs.filter(isMove).flatMap(action => action.keys.map(codeOf))
    const rules = spec.rules ?? rulesIn(instructions)
    listings.set(id, {
        id,
        name,
        instructions,
        levels,
        saves,
        buttons,
        keys,
        moves,
        turnBased,
        givesWay,
    })
    const info = {
        keys: keyMap(actions, Object.values(actions)),
        name,
        scoresName,
        settingsName,
        traits:
            (spec.demo ? Trait.HasDemo : 0) |
            (spec.leavesAtOnce ? Trait.LeavesAtOnce : 0) |
            (spec.diagonal ? Trait.Diagonal : 0) |
            (ringsBell ? Trait.RingsBell : 0),
        pictureLooks: 0,
        levels,
        instructions: packLines(instructions.split("\n"), INSTRUCTION_WIDTH),
        rules: packLines(
            rules.map(([, line]) => line),
            RULE_WIDTH,
        ),
        rulePictures: Uint8Array.from(rules, ([picture]) => picture),
        tunes,
        cast: Uint8Array.from(spec.cast),
        ...packSettings(settings),
    }
    infos.set(id, info)
    return info
}
