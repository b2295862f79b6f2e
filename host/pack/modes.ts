// Packs the shell's modes: see src/shell/actions.data.ts.
import { Device } from "../../src/input/device"
import { Key, MENU_ROWS } from "../../src/input/keys"
import type { Mode, Situation } from "../../src/shell/mode"
import type { Button } from "../catalogue"
import { buttonsOf, codeOf, PAD } from "./actions"
import { enumOf, table } from "./emit"

interface ShellActionSpec {
    /** A game's names for keys, and those in `SHELL_KEYS`. */
    keys: string[]
    /** It is offered only in this situation, or only outside it. */
    when?: Situation
    unless?: Situation
    leadsTo?: Mode
    /** Its key keeps its meaning, so a press is not spent. */
    repeats?: boolean
    /** With a label, the page has a button for it, as for a game's action. */
    label?: string
    button?: string
}

interface ModeSpec {
    actions: number[]
    /** These work, but the footer has no room for them. */
    quiet?: number[]
}

/** Of several hints for a device, the first whose key is free is shown. */
type Hints = Partial<
    Record<"keyboard" | "touch" | "pad" | "fourButtons" | "corners" | "column", string | string[]>
>

type Actions = Record<string, number>
type Modes = Record<Mode, ModeSpec>

const SHELL_KEYS: Record<string, Key[]> = {
    /** Any key that no action of the mode has. */
    Other: [Key.None],
    Panel: [Key.PanelButton],
    Rows: Array.from({ length: MENU_ROWS }, (_, row) => Key.Row + row),
    // The stick does what the arrows do.
    Up: [Key.Up, Key.StickUp],
    Down: [Key.Down, Key.StickDown],
    Right: [Key.Right, Key.StickRight],
    Left: [Key.Left, Key.StickLeft],
}

/** In `LEADS_TO`, for an action that is not simply the way to a mode. */
const STAYS = 0xff

const specs = new WeakMap<Actions, ShellActionSpec[]>()
const specsOf = (actions: Actions): ShellActionSpec[] => specs.get(actions) as ShellActionSpec[]
const codesOf = (names: string[]): Key[] => names.flatMap(name => SHELL_KEYS[name] ?? codeOf(name))
const allOf = ({ actions, quiet = [] }: ModeSpec): number[] => [...actions, ...quiet]

/** The shell's buttons, by `Mode`. */
export const modeButtons: Button[][] = []

/** Where each list starts when they are put in a row, and where the last one ends. */
function startsOf(lists: unknown[][]): Uint8Array {
    const starts = [...lists, []].map((_, i) => ({ start: lists.slice(0, i).flat().length }))
    return table(["start"], starts)[0]
}

/** Lists the shell's actions once each, and returns their enum. */
export function shellActions<Name extends string>(
    actions: Record<Name, ShellActionSpec>,
): Record<Name, number> {
    const numbers = enumOf(Object.keys(actions) as Name[])
    specs.set(numbers, Object.values(actions))
    return numbers
}

/** Each table is by action. */
export function actionTables(
    actions: Actions,
): Record<"WHEN" | "UNLESS" | "REPEATS" | "LEADS_TO", Uint8Array> & { STAYS: number } {
    const all = specsOf(actions)
    return {
        WHEN: Uint8Array.from(all, it => it.when ?? 0),
        UNLESS: Uint8Array.from(all, it => it.unless ?? 0),
        REPEATS: Uint8Array.from(all, it => (it.repeats ? 1 : 0)),
        LEADS_TO: Uint8Array.from(all, it => it.leadsTo ?? STAYS),
        STAYS,
    }
}

function buttonsOfMode(listed: ShellActionSpec[]): Button[] {
    return listed.flatMap(({ label, keys, ...spec }, i) => {
        if (label === undefined) return []
        // A button is not offered while an earlier action has its key.
        const earlier = listed.slice(0, i).filter(it => it.keys.includes(keys[0]))
        const shadow = earlier.reduce((flags, it) => flags | (it.when ?? 0), 0)
        const unless = ((spec.unless ?? 0) | shadow) & ~(spec.when ?? 0)
        return buttonsOf({ ...spec, label, keys, unless }, codesOf(keys))
    })
}

/** Each mode's keys, one mode after the other, and the action of each. */
export function keyTables(
    actions: Actions,
    modes: Modes,
): Record<"MODE_KEYS" | "MODE_ACTIONS" | "MODE_STARTS", Uint8Array> {
    const all = specsOf(actions)
    const lists = Object.values(modes).map(allOf)
    const pairs = lists.map(list =>
        list.flatMap(action => codesOf(all[action].keys).map(key => ({ key, action }))),
    )
    modeButtons.push(...lists.map(list => buttonsOfMode(list.map(action => all[action]))))
    return {
        MODE_KEYS: Uint8Array.from(pairs.flat(), it => it.key),
        MODE_ACTIONS: Uint8Array.from(pairs.flat(), it => it.action),
        MODE_STARTS: startsOf(pairs),
    }
}

/** Each text of a hint, with a bit for each `Device` that it is for. */
function devicesByText({
    keyboard,
    touch,
    pad,
    fourButtons,
    corners,
    column,
}: Hints): Map<string, number> {
    const byDevice: Record<Device, Hints["pad"]> = {
        [Device.Keyboard]: keyboard,
        [Device.Touch]: touch,
        [Device.Stick]: pad,
        [Device.DiagonalStick]: pad,
        [Device.FourButtons]: fourButtons ?? pad,
        [Device.Corners]: corners ?? pad,
        [Device.Column]: column ?? pad,
    }
    const devices = new Map<string, number>()
    Object.values(byDevice).forEach((texts = [], device) => {
        for (const text of [texts].flat())
            devices.set(text, (devices.get(text) ?? 0) | (1 << device))
    })
    return devices
}

/** The key that a hint begins with. One such as "arrows choose" stands for a key of its action. */
function keyOfHint(text: string, { keys }: ShellActionSpec, devices: number): Key {
    const padKey = devices >= 1 << Device.Stick ? keys.findLast(name => name in PAD) : undefined
    return codeOf(text.split(" ")[0]) ?? codesOf([padKey ?? keys[0]])[0]
}

const HINT_COLUMNS = ["Devices", "Key", "Action", "StartLow", "StartHigh", "Length"] as const

interface HintTables {
    /** By mode, its first row of `HINT_BYTES`. */
    HINT_STARTS: Uint8Array
    HINT_BYTES: Uint8Array
    HintByte: Record<(typeof HINT_COLUMNS)[number] | "Count", number>
    HINT_TEXTS: string
}

export function hintTables(
    actions: Actions,
    modes: Modes,
    hints: Record<number, Hints>,
): HintTables {
    let texts = ""
    const rowsOf = (action: number): Record<(typeof HINT_COLUMNS)[number], number>[] =>
        [...devicesByText(hints[action] ?? {})].map(([text, devices]) => {
            if (!texts.includes(text)) texts += text
            return {
                Devices: devices,
                Key: keyOfHint(text, specsOf(actions)[action], devices),
                Action: action,
                StartLow: texts.indexOf(text) & 0xff,
                StartHigh: texts.indexOf(text) >> 8,
                Length: text.length,
            }
        })
    const rows = Object.values(modes).map(mode => mode.actions.flatMap(rowsOf))
    const [HINT_BYTES, HintByte] = table(HINT_COLUMNS, rows.flat())
    return { HINT_STARTS: startsOf(rows), HINT_BYTES, HintByte, HINT_TEXTS: texts }
}
