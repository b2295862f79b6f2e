// The page's buttons, from the firmware's own tables of actions.
import catalogue from "built:catalogue"
import { Key } from "../../src/input/keys"
import { Mode } from "../../src/shell/mode"
import type { Button } from "../catalogue"
import type { CabinetState } from "../link/client"
import { byId, create } from "./dom"
import { markArrived, onPress } from "./press"

export const IN_A_GAME = [Mode.Playing, Mode.Paused, Mode.Asking, Mode.Alarm, Mode.Over]
const WAKE: Button = { text: "Turn on", name: "Turn on", key: Key.Enter, when: 0, unless: 0 }
const MAIN_KEYS = ["g".charCodeAt(0), Key.Enter]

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

/** Returns what offers the buttons that the cabinet has a use for now. */
export function fitPad(tap: (key: Key) => void): (state: CabinetState) => void {
    let shown = new Map<string, HTMLButtonElement>()

    function make(button: Button): HTMLButtonElement {
        const { text, name, key, pad } = button
        const element = create<HTMLButtonElement>("button", { ariaLabel: name, textContent: text })
        element.classList.toggle("symbol", text.length === 1)
        // A pad has keys of its own, and four more stops would only be in the way of Tab.
        if (pad) Object.assign(element, { tabIndex: -1 }).style.gridArea = pad.place
        onPress(element, () => tap(key), pad !== undefined)
        return element
    }

    return state => {
        const buttons = buttonsFor(state)
        const focused = [...shown.values()].find(it => it === document.activeElement)
        const place = focused ? [...byId("menu").children].indexOf(focused) : -1
        const wanted = new Map<string, HTMLButtonElement>()
        for (const home of ["left-pad", "right-pad", "choices", "menu"]) {
            const elements = buttons
                .filter(button => homeOf(button) === home)
                .map((button, i) => {
                    const id = `${home} ${i} ${button.name}`
                    const element = shown.get(id) ?? make(button)
                    const isOff = button.pad !== undefined && state.mode !== Mode.Playing
                    if (!shown.has(id) || isOff !== (element.ariaDisabled === "true"))
                        markArrived(element, state.mode === Mode.Over)
                    element.ariaDisabled = `${isOff}`
                    element.classList.toggle(
                        "go",
                        home === "menu" && i === 0 && MAIN_KEYS.includes(button.key),
                    )
                    wanted.set(id, element)
                    return element
                })
            placeChildren(byId(home), elements)
        }
        shown = wanted
        // The next Space or Enter is meant for a button, and must not reach the game.
        const { children } = byId("menu")
        if (focused?.isConnected === false)
            ((children[place] ?? children[0]) as HTMLElement).focus()
    }
}

/** Leaves alone each element that is already in its place, so that it keeps its press and its focus. */
function placeChildren(parent: HTMLElement, elements: HTMLElement[]): void {
    elements.forEach((element, i) => {
        if (i >= parent.children.length) parent.append(element)
        else if (parent.children[i] !== element) parent.children[i].replaceWith(element)
    })
    while (parent.children.length > elements.length) parent.lastElementChild?.remove()
}
