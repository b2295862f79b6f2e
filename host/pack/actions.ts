// Turns a table of actions into key maps, footers and the page's buttons.
import { z } from "zod"
import { Key, NO_ACTION } from "../../src/input/keys"
import { type Mode, Situation } from "../../src/shell/mode"
import type { Button, PadPlace } from "../catalogue"
import { enumOf } from "./emit"
import { checked, insist, type KeyPath } from "./mistakes"

const PAD_PLACES: PadPlace[] = [
    "up",
    "down",
    "left",
    "right",
    "up-left",
    "up-right",
    "down-left",
    "down-right",
]

const ActionSpec = z.strictObject({
    /** Small letters, digits and signs; or names from `KEYBOARD` and `PAD` below. */
    keys: z.array(z.string()),
    /** What it does, in a word or two. */
    label: z.string().min(1),
    /** The page's button shows `text`, or else the label. */
    text: z.string().optional(),
    /** False for no button; a sign to show on it; or one button for `each` key or each of the `games`. */
    button: z.union([z.literal(false), z.string()], "must be false or a text").optional(),
    /** Puts the button on a pad, where it acts as the finger lands. */
    place: z.literal(PAD_PLACES).optional(),
    side: z.literal(["left", "right"]).optional(),
    /** False keeps it out of the footer, and "pad" out of the keyboard's. */
    footer: z.literal([false, "pad"]).optional(),
    /** In the footer, what stands for its keys, and what comes before them. */
    hint: z.string().optional(),
    lead: z.string().optional(),
    /** `Situation` flags. */
    when: z.int().optional(),
    unless: z.int().optional(),
})

export type ActionSpec = z.input<typeof ActionSpec>

/** Each key's code, and what a terminal sends for it. */
const KEYBOARD: Record<string, [Key, string]> = {
    Up: [Key.Up, "\x1b[A"],
    Down: [Key.Down, "\x1b[B"],
    Right: [Key.Right, "\x1b[C"],
    Left: [Key.Left, "\x1b[D"],
    Enter: [Key.Enter, "\r"],
    Space: [Key.Space, " "],
    Tab: [Key.Tab, "\t"],
    BackTab: [Key.BackTab, "\x1b[Z"],
    Backspace: [Key.Backspace, "\b"],
}

const PAD: Record<string, Key> = {
    A: Key.ButtonA,
    B: Key.ButtonB,
    Menu: Key.ButtonMenu,
    StickUp: Key.StickUp,
    StickDown: Key.StickDown,
    StickRight: Key.StickRight,
    StickLeft: Key.StickLeft,
    StickCentre: Key.StickCentre,
    AimUp: Key.AimUp,
    AimDown: Key.AimDown,
    AimRight: Key.AimRight,
    AimLeft: Key.AimLeft,
}

const LENGTH_BIAS = 32
const FOOTER_HALF = 40
const FOOTER_WIDTH = 79

export type Actions = Record<string, number>
const tables = new WeakMap<Actions, ActionSpec[]>()
export const areActions = (table: unknown): boolean => tables.has(table as Actions)
export const specsOf = (table: Actions): ActionSpec[] => tables.get(table) as ActionSpec[]

/** The shell's buttons, by `Mode`. A button named "games" stands for one for each game. */
export const modeButtons: Button[][] = []

function codeOf(name: string): Key {
    return /^[!-@[-~]$/.test(name) ? name.charCodeAt(0) : (KEYBOARD[name]?.[0] ?? PAD[name])
}

function checkKey(name: string, path: KeyPath): void {
    const names = [...Object.keys(KEYBOARD), ...Object.keys(PAD)].join(", ")
    const message = `There is no key "${name}". Use a small letter, a digit or one of: ${names}.`
    insist(codeOf(name) !== undefined, message, ...path)
}

/** Lists actions once each, and returns their enum. */
export function actions<Name extends string>(
    table: Record<Name, ActionSpec>,
): Record<Name, number> {
    const numbers = enumOf(Object.keys(table) as Name[])
    const specs = checked(z.record(z.string(), ActionSpec), table) ?? {}
    for (const [name, { keys }] of Object.entries(specs))
        keys.forEach((key, i) => checkKey(key, [name, "keys", i]))
    tables.set(
        numbers,
        Object.keys(table).map(name => specs[name] ?? { keys: [], label: name }),
    )
    return numbers
}

/** The first of `listed` that has a key gets it. The stick does what the arrows do, unless it is named. */
export function keyMap(table: Actions, listed: number[]): Uint8Array {
    const map = new Uint8Array(Key.Count).fill(NO_ACTION)
    for (const action of listed.toReversed())
        for (const name of specsOf(table)[action].keys) map[codeOf(name)] = action
    for (let way = 0; way < 4; way++)
        if (map[Key.StickUp + way] === NO_ACTION) map[Key.StickUp + way] = map[Key.Up + way]
    return map
}

export function buttonsOf(spec: ActionSpec): Button[] {
    const { label, button, place, side = "left", when = 0, unless = 0 } = spec
    const typed = spec.keys.filter(name => !(name in PAD)).map(name => KEYBOARD[name]?.[1] ?? name)
    if (button === false || typed.length === 0) return []
    if (button === "each")
        return typed.map(keys => ({
            text: keys.toUpperCase(),
            name: keys.toUpperCase(),
            keys,
            when,
            unless,
        }))
    const name = spec.text ?? label[0].toUpperCase() + label.slice(1)
    return [
        { text: button ?? name, name, keys: typed[0], pad: place && { side, place }, when, unless },
    ]
}

interface ModeSpec {
    actions: number[]
    /** These work, but the footer has no room for them. */
    quiet?: number[]
    /** The footer's first and last words. */
    lead?: string
    trail?: string
}

/** What a footer says of an action, such as `p pause`, if anything. */
function footerEntry(
    spec: ActionSpec,
    situation: Situation,
    isFree: (key: string) => boolean,
): string[] {
    const { keys, label, footer, hint, lead, when = 0, unless = 0 } = spec
    const onPad = (situation & Situation.OnPad) !== 0
    if ((situation & (when | unless)) !== when || footer === false || (footer && !onPad)) return []
    const padKey =
        hint === "arrows" ? "stick" : keys.find(key => ["A", "B"].includes(key) && isFree(key))
    const key = onPad
        ? padKey
        : (hint ?? keys.find(key => !(key in PAD))?.replace("Space", "space"))
    return key === undefined ? [] : [[lead, key, label].filter(Boolean).join(" ")]
}

function footer(table: Actions, mode: ModeSpec, situation: Situation): [string, string] {
    const map = keyMap(table, mode.actions)
    const entries = mode.actions
        .filter(action => !mode.quiet?.includes(action))
        .flatMap(action => {
            const spec = specsOf(table)[action]
            return footerEntry(
                spec,
                situation,
                key => spec.unless !== undefined || map[codeOf(key)] === action,
            )
        })
    const all = [mode.lead ?? [], entries, mode.trail ?? []].flat()
    const split =
        all.findLastIndex((_, i) => all.slice(0, i + 1).join("   ").length <= FOOTER_HALF) + 1
    const halves: [string, string] = [all.slice(0, split).join("   "), all.slice(split).join("   ")]
    insist(
        halves[1].length <= FOOTER_HALF && all.join("   ").length <= FOOTER_WIDTH,
        `This footer is too long: ${all.join("   ")}`,
    )
    return halves
}

interface PackedModes {
    /** Each mode's keys, one mode after the other, and the action of each. */
    MODE_KEYS: Uint8Array
    MODE_ACTIONS: Uint8Array
    MODE_STARTS: Uint8Array
    FOOTERS: string
    FOOTER_INDEX: Uint16Array
}

/** Packs the shell's modes. src/shell/caption.ts reads the footers back. */
export function modes(table: Actions, specs: Record<Mode, ModeSpec>): PackedModes {
    const all = Object.values(specs)
    let footers = ""
    const index = all.flatMap(mode =>
        Array.from({ length: Situation.Count }, (_, situation) => {
            const impossible = Situation.Sounding | Situation.Muted
            const halves = footer(
                table,
                mode,
                (situation & impossible) === impossible ? 0 : situation,
            )
            const text =
                String.fromCharCode(...halves.map(half => LENGTH_BIAS + half.length)) +
                halves.join("")
            if (!footers.includes(text)) footers += text
            return footers.indexOf(text)
        }),
    )
    const pairs = all.map(mode =>
        [...keyMap(table, mode.actions).entries()].filter(([, action]) => action !== NO_ACTION),
    )
    modeButtons.push(...all.map(mode => mode.actions.flatMap(it => buttonsOf(specsOf(table)[it]))))
    return {
        MODE_KEYS: Uint8Array.from(pairs.flat(), ([key]) => key),
        MODE_ACTIONS: Uint8Array.from(pairs.flat(), ([, action]) => action),
        MODE_STARTS: Uint8Array.from(
            [...pairs, []],
            (_, mode) => pairs.slice(0, mode).flat().length,
        ),
        FOOTERS: footers,
        FOOTER_INDEX: Uint16Array.from(index),
    }
}
