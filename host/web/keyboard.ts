// The keyboard and the focus. The focus belongs to the screen. Tab lends it to a button or a link,
// and it comes back as soon as that is pressed, a key goes to the game, or the screen changes.
import catalogue from "built:catalogue"
import { createEchoes, Heard, REACTION_MILLIS } from "../../src/input/echoes"
import { Key } from "../../src/input/keys"
import { Mode } from "../../src/shell/mode"
import type { CabinetState } from "../link/client"
import { byId } from "./dom"

const CONTROLS = "button, a"

const NAMED_KEYS: Record<string, Key> = {
    ArrowUp: Key.Up,
    ArrowDown: Key.Down,
    ArrowRight: Key.Right,
    ArrowLeft: Key.Left,
    Enter: Key.Enter,
    Backspace: Key.Backspace,
    Escape: Key.None,
}

/** What a terminal sends for a key that is no character. Delete stands for all that have no use. */
const SEQUENCES: Partial<Record<Key, string>> = {
    [Key.None]: "\x1b[3~",
    [Key.Up]: "\x1b[A",
    [Key.Down]: "\x1b[B",
    [Key.Right]: "\x1b[C",
    [Key.Left]: "\x1b[D",
    [Key.BackTab]: "\x1b[Z",
}

const bytesOf = (key: Key): string => SEQUENCES[key] ?? String.fromCharCode(key)
const isOnControl = (): boolean => document.activeElement?.matches(CONTROLS) ?? false

export interface Keyboard {
    /** Call when the cabinet's state has changed. */
    follow(state: CabinetState): void
    /** Call when the keyboard has pressed one of the page's buttons. */
    pressedButton(): void
}

export function fitKeyboard(type: (bytes: string) => void): Keyboard {
    const echoes = createEchoes()
    let state: CabinetState | undefined
    let playedUntil = -Infinity
    /** When the last key went down. Its repeats count as that same moment. */
    let pressedAt = 0

    /** A key that types nothing with a use still moves or aims, if the key in its place would. */
    function moveInPlaceOf({ code, key }: KeyboardEvent): Key | undefined {
        if (!state || performance.now() > playedUntil) return undefined
        const { keys, moves } = catalogue.games[state.game]
        const used = [...keys, ...catalogue.buttons[Mode.Playing].map(button => button.key)]
        const typed = key.length === 1 ? key.toLowerCase().charCodeAt(0) : NAMED_KEYS[key]
        const inPlace = /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1].toLowerCase().charCodeAt(0)
        return used.includes(typed) ? undefined : moves.find(move => move === inPlace)
    }

    /** Undefined for a key that is the browser's. */
    function bytesFor(event: KeyboardEvent): string | undefined {
        const { key, shiftKey } = event
        const takesAny = state?.mode === Mode.Alarm && !/^F\d/.test(key)
        if (isOnControl() && [" ", "Enter", "Tab"].includes(key)) return undefined
        if (key === "Tab") {
            const tab = shiftKey ? Key.BackTab : Key.Tab
            return takesAny || gameHas(tab) ? bytesOf(tab) : undefined
        }
        const known = moveInPlaceOf(event) ?? NAMED_KEYS[key]
        if (known !== undefined) return bytesOf(known)
        if ([...key].length === 1) return key
        return takesAny ? bytesOf(Key.None) : undefined
    }

    function gameHas(key: Key): boolean {
        return state?.mode === Mode.Playing && catalogue.games[state.game].keys.includes(key)
    }

    function takeFocus(): void {
        if (isOnControl()) (document.activeElement as HTMLElement).blur()
        byId("screen").focus()
    }

    addEventListener("keydown", event => {
        if (event.ctrlKey || event.altKey || event.metaKey) return
        if (!event.repeat) pressedAt = event.timeStamp
        // The firmware does not hear a key that presses a button, so it cannot tell its echoes.
        if (echoes.hear(event.key.charCodeAt(0), pressedAt, false) === Heard.Echo)
            return event.preventDefault()
        // This is the way out of a game that has Tab.
        if (event.key === "Escape" && state?.mode === Mode.Playing)
            return byId("menu").querySelector("button")?.focus()
        const bytes = bytesFor(event)
        if (bytes === undefined) return
        event.preventDefault()
        takeFocus()
        type(bytes)
    })
    addEventListener("mousedown", event => {
        if ((event.target as Element).closest(CONTROLS)) event.preventDefault()
        takeFocus()
    })
    takeFocus()

    return {
        follow(next) {
            if (next.mode !== state?.mode) takeFocus()
            // Fingers go on playing for a moment after the end.
            const lingers = next.mode === Mode.Over ? performance.now() + REACTION_MILLIS : 0
            playedUntil = next.mode === Mode.Playing ? Infinity : Math.min(playedUntil, lingers)
            state = next
        },
        pressedButton() {
            echoes.spend()
            takeFocus()
            // The button was a tap to the firmware, whose hints must go on naming keys.
            type(bytesOf(Key.None))
        },
    }
}
