// Turns a table of actions into a key map and the page's buttons.
import { z } from "zod"
import { Key, NO_ACTION } from "../../src/input/keys"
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
    /** False for no button; a sign to show on it; or "each", for one for each key. */
    button: z.union([z.literal(false), z.string()], "must be false or a text").optional(),
    /** Puts the button on a pad, where it acts as the finger lands, unless the game is `turnBased`. */
    place: z.literal(PAD_PLACES).optional(),
    side: z.literal(["left", "right"]).optional(),
    /** Its button is offered only with these `Situation` flags, or only without them. */
    when: z.int().optional(),
    unless: z.int().optional(),
})

export type ActionSpec = z.input<typeof ActionSpec>

const KEYBOARD: Record<string, Key> = {
    Up: Key.Up,
    Down: Key.Down,
    Right: Key.Right,
    Left: Key.Left,
    Enter: Key.Enter,
    Space: Key.Space,
    Tab: Key.Tab,
    BackTab: Key.BackTab,
    Backspace: Key.Backspace,
}

export const PAD: Record<string, Key> = {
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

export type Actions = Record<string, number>
const tables = new WeakMap<Actions, ActionSpec[]>()
export const areActions = (table: unknown): boolean => tables.has(table as Actions)
export const specsOf = (table: Actions): ActionSpec[] => tables.get(table) as ActionSpec[]

/** The key that has this name. It is undefined if none has. */
export function codeOf(name: string): Key {
    return /^[!-@[-~]$/.test(name) ? name.charCodeAt(0) : (KEYBOARD[name] ?? PAD[name])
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

/** Whether an action moves or aims: it is on a pad, or an arrow does it. */
export const isMove = ({ place, keys }: ActionSpec): boolean =>
    place !== undefined || keys.some(name => /(Up|Down|Right|Left)$/.test(name))

/** `keys` are those that a button can stand for: by default, the keyboard's. */
export function buttonsOf(
    spec: ActionSpec,
    keys = spec.keys.filter(name => !(name in PAD)).map(codeOf),
): Button[] {
    const { label, button, place, side = "left", when = 0, unless = 0 } = spec
    if (button === false || keys.length === 0) return []
    if (button === "each")
        return keys.map(key => {
            const name = String.fromCharCode(key).toUpperCase()
            return { text: name, name, key, when, unless }
        })
    const name = spec.text ?? label[0].toUpperCase() + label.slice(1)
    return [
        { text: button ?? name, name, key: keys[0], pad: place && { side, place }, when, unless },
    ]
}
