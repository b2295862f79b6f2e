import type { LCD1602Element, LedBarGraphElement, SevenSegmentElement } from "@wokwi/elements"
import { Contact, LAMP_BYTES, LampByte, MORSE_SHIFT, SIMON_SHIFT } from "../../src/cabinet/layout"
import { MOST_WIRES, SIMON_COLOURS } from "../../src/games/bomb/tables"
import { COLOURS } from "../bomb/manual"
import { bits, byId, create } from "./dom"
import { led, light, pushbutton } from "./parts"

const PUZZLES = ["wires", "simon", "memory", "password", "morse"]
/** Where the LCD has Memory's four labels. */
const LABELS_AT = 24

/** Fits the bomb's box, and returns what shows its face. */
export function fitBox(
    onContact: (contact: number, closed: boolean) => void,
): (face: Uint8Array) => void {
    const button = (color: string, label: string, contact: number): ReturnType<typeof pushbutton> =>
        pushbutton(color, label, down => onContact(contact, down))
    const row = (
        color: string,
        labels: string[],
        first: Contact,
    ): ReturnType<typeof pushbutton>[] => labels.map((label, i) => button(color, label, first + i))

    const strikes = [1, 2, 3].map(number => led("red", `Strike ${number}`))
    const colours = [...SIMON_COLOURS].map(letter => COLOURS[letter])
    const simon = colours.map(colour => led(colour, colour))
    const morse = led("yellow", "Morse lamp")
    const memory = row("white", ["1st", "2nd", "3rd", "4th"], Contact.Memory)
    const wires = Array.from({ length: MOST_WIRES }, (_, i) =>
        create<HTMLButtonElement>("button", {
            className: "wire",
            onclick: () => onContact(Contact.Wires + i, false),
        }),
    )
    byId("strikes").append(...strikes)
    byId("wires").append(...wires)
    byId("simon").append(
        ...colours.map((colour, i) =>
            create("span", {}, simon[i], button(colour, colour, Contact.Simon + i)),
        ),
    )
    byId("memory").append(...memory)
    byId("password").append(
        ...row("green", ["up", "down", "next", "back", "enter"], Contact.Password),
    )
    const [higher, lower, send] = row("black", ["higher", "lower", "send"], Contact.Morse)
    byId("morse").append(morse, lower, higher, send)
    byId("capacitor").append(button("red", "hold", Contact.Start))

    const show = (face: Uint8Array): void => {
        const text = String.fromCharCode(...face.subarray(LAMP_BYTES)).replaceAll("\0", " ")
        const signals = bits(face[LampByte.Signals], 8).map(Boolean)
        const counting = text.endsWith("/5")
        strikes.forEach((lamp, i) => light(lamp, signals[i]))
        simon.forEach((lamp, i) => light(lamp, signals[SIMON_SHIFT + i]))
        light(morse, signals[MORSE_SHIFT])
        bits(face[LampByte.Solved], PUZZLES.length).forEach((on, i) =>
            byId(PUZZLES[i]).parentElement?.classList.toggle("done", on === 1),
        )
        byId<LedBarGraphElement>("charge").values = bits(face[LampByte.Charge] << 1, 10)
        const timer = [...face.subarray(LampByte.Timer, LAMP_BYTES)]
        Object.assign(byId<SevenSegmentElement>("timer"), {
            values: timer.flatMap(digit => bits(digit, 8)),
            colonValue: timer.some(Boolean),
        })
        Object.assign(byId<LCD1602Element>("lcd"), { text, ariaLabel: `Display: ${text}` })
        memory.forEach((part, i) => (part.label = counting ? text[LABELS_AT + i] : "-"))
        wires.forEach((wire, i) => {
            const colour = counting ? COLOURS[text[i]] : undefined
            const state = colour ?? (counting && text[i] === "-" ? "cut" : "none")
            wire.disabled = colour === undefined
            wire.dataset.state = state
            wire.textContent = `${i + 1} ${state === "none" ? "" : state}`
        })
    }
    show(new Uint8Array(LAMP_BYTES + 32))
    return show
}
