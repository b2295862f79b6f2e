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
}

/** What a terminal sends for a key that is no character. */
const SEQUENCES: Partial<Record<Key, string>> = {
    [Key.None]: "\x1b",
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
    /** Types the key of a button that the keyboard has pressed. */
    pressFor(key: Key): void
}

export function fitKeyboard(type: (bytes: string) => void): Keyboard {
    const echoes = createEchoes()
    let state: CabinetState | undefined
    let playedUntil = -Infinity
    /** The key that has pressed a button, until it is let go. */
    let heldOnButton: string | undefined
    let lastDown = ""

    /** A key that types nothing with a use still moves or aims, if the key in its place would. */
    function moveInPlaceOf({ code, key }: KeyboardEvent): Key | undefined {
        if (!state || performance.now() > playedUntil) return undefined
        const { keys, moves } = catalogue.games[state.game]
        const used = [...keys, ...catalogue.buttons[Mode.Playing].map(button => button.key)]
        const typed = key.length === 1 ? key.toLowerCase().charCodeAt(0) : NAMED_KEYS[key]
        const inPlace = /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1].toLowerCase().charCodeAt(0)
        return used.includes(typed) ? undefined : moves.find(move => move === inPlace)
    }

    function bytesFor(event: KeyboardEvent): string | undefined {
        const { key, shiftKey } = event
        if (key === "Tab") {
            const tab = shiftKey ? Key.BackTab : Key.Tab
            const isWanted =
                state?.mode === Mode.Playing && catalogue.games[state.game].keys.includes(tab)
            return isWanted && !isOnControl() ? bytesOf(tab) : undefined
        }
        if (isOnControl() && (key === " " || key === "Enter")) return undefined
        const known = moveInPlaceOf(event) ?? NAMED_KEYS[key]
        if (known !== undefined) return bytesOf(known)
        return [...key].length === 1 ? key : undefined
    }

    function takeFocus(): void {
        if (isOnControl()) (document.activeElement as HTMLElement).blur()
        byId("screen").focus()
    }

    addEventListener("keydown", event => {
        if (event.ctrlKey || event.altKey || event.metaKey) return
        // The firmware hears a button's own key, so it cannot tell that this is its echo.
        const heard = echoes.hear(event.key.charCodeAt(0), event.timeStamp, false)
        if (heard === Heard.Echo || (event.repeat && event.key === heldOnButton))
            return event.preventDefault()
        if (!event.repeat) heldOnButton = undefined
        lastDown = event.key
        // This is the way out of a game that has Tab.
        if (event.key === "Escape" && state?.mode === Mode.Playing)
            return byId("menu").querySelector("button")?.focus()
        const bytes = event.key === "Escape" ? bytesOf(Key.None) : bytesFor(event)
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
        pressFor(key) {
            echoes.spend()
            heldOnButton = lastDown
            takeFocus()
            type(bytesOf(key))
        },
    }
}
