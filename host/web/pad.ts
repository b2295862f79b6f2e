// The page's buttons, from the firmware's own tables of actions.
import catalogue from "built:catalogue"
import { Key } from "../../src/input/keys"
import { Mode } from "../../src/shell/mode"
import type { Button } from "../catalogue"
import type { CabinetState } from "../link/client"
import { byId, create, placeChildren } from "./dom"
import { onPress } from "./press"

export const IN_A_GAME = [Mode.Playing, Mode.Paused, Mode.Asking, Mode.Alarm, Mode.Over]
const WAKE: Button = { text: "Turn on", name: "Turn on", key: Key.None, when: 0, unless: 0 }
const START_KEY = "g".charCodeAt(0)
const HOMES = ["left-pad", "right-pad", "choices", "menu"]

function buttonsFor({ mode, game, situation }: CabinetState): Button[] {
    if (mode === Mode.Off) return [WAKE]
    const own = catalogue.games[game].buttons
    // A game's pads stay while it is stopped, so that a late tap finds nothing else there.
    const kept = IN_A_GAME.includes(mode) ? own.filter(it => it.pad ?? mode === Mode.Playing) : []
    return [...catalogue.buttons[mode], ...kept].filter(
        it => (situation & (it.when | it.unless)) === it.when,
    )
}

function homeOf({ pad, text }: Button): string {
    if (pad) return `${pad.side}-pad`
    return text.length === 1 ? "choices" : "menu"
}

/** The word that all the names on a pad begin with, such as "Fire". */
function labelOf(buttons: Button[]): string {
    const words = new Set(buttons.map(({ name }) => name.split(" ")[0]))
    return words.size === 1 ? [...words][0] : ""
}

/** Returns what offers the buttons that the cabinet has a use for now. */
export function fitPad(
    press: (key: Key, byKeyboard: boolean) => void,
): (state: CabinetState) => void {
    const elements = new Map<Button, HTMLButtonElement>()

    function elementOf(button: Button): HTMLButtonElement {
        const known = elements.get(button)
        if (known) return known
        const { text, name, key, pad } = button
        const element = create<HTMLButtonElement>("button", { ariaLabel: name, textContent: text })
        element.classList.toggle("symbol", text.length === 1)
        // Pads and letters have keys of their own, and so many stops would only be in the way of Tab.
        if (homeOf(button) !== "menu") element.tabIndex = -1
        // Where the game waits for each move, there is time to tell a tap from a swipe.
        const atOnce = catalogue.games.some(
            it => pad && it.buttons.includes(button) && !it.turnBased,
        )
        if (pad) element.style.gridArea = pad.place
        onPress(element, byKeyboard => press(key, byKeyboard), atOnce)
        elements.set(button, element)
        return element
    }

    return state => {
        const all = buttonsFor(state)
        const main = all.find((it, i) => it.key === Key.Enter || (i === 0 && it.key === START_KEY))
        for (const button of all) {
            const element = elementOf(button)
            element.ariaDisabled = `${button.pad !== undefined && state.mode !== Mode.Playing}`
            element.classList.toggle("go", button === main)
        }
        for (const home of HOMES) {
            const buttons = all.filter(button => homeOf(button) === home)
            placeChildren(byId(home), buttons.map(elementOf))
            byId(home).dataset.label = labelOf(buttons)
        }
    }
}
