// A stick and its buttons.
import type { Service } from "../boardfile/pins"
import type { BoardFile } from "../boardfile/schema"
import { type Component, type Lead, leftOpen, toPin, toSupply } from "./model"
import { module } from "./modules"

/** By the gamepad's keys. Modules print +5V at the supply, which their axes pass on to the board. */
const ANALOG_PINS: Record<string, string> = {
    pinLow: "GND",
    pinHigh: "+5V (VCC)",
    pinAX: "VRx",
    pinAY: "VRy",
}

/** Where the player pushes to close each switch of a stick that is turned 45 degrees clockwise. */
const DIAGONAL_PUSHES: Record<string, string> = {
    Up: "up-right",
    Right: "down-right",
    Down: "down-left",
    Left: "up-left",
}

const CORNERS: Record<string, string> = {
    A: "top-left",
    B: "bottom-left",
    X: "top-right",
    Y: "bottom-right",
}

export function padInWords({ stick, buttons }: BoardFile): string {
    if (buttons === "corners") return "A button at each corner of the screen"
    const turned = stick ? ", turned 45 degrees clockwise so that its up points up and right," : ""
    return `A stick${turned} and ${buttons === "column" ? "a column of buttons" : "buttons"}`
}

function switchLabel(name: string, { stick, buttons }: BoardFile): string {
    if (buttons === "corners") return `${name}, the ${CORNERS[name]}`
    if (!(name in DIAGONAL_PUSHES)) return name
    return `stick ${name.toLowerCase()}${stick ? ` (pushed ${DIAGONAL_PUSHES[name]})` : ""}`
}

/** The lead of each of the gamepad's pins. */
export function padLeads(pad: Service, file: BoardFile): [pin: unknown, lead: Lead][] {
    const end = pad.activeHigh ? "3V3" : "GND"
    const pins = Object.entries(pad).filter(([key]) => key.startsWith("pin"))
    return pins.map(([key, pin]) => [
        pin,
        key in ANALOG_PINS
            ? toPin(`stick, ${ANALOG_PINS[key]}`)
            : { kind: "button", label: switchLabel(key.slice("pin".length), file), end },
    ])
}

export function analogStick(pad: Service, boardPin: (pin: unknown) => string): Component {
    const supplies: Record<string, Lead> = { pinLow: toSupply("GND"), pinHigh: toSupply("3V3") }
    const pins = Object.entries(ANALOG_PINS).map(([key, name]): [string, Lead] => [
        name,
        key in pad ? toPin(boardPin(pad[key])) : supplies[key],
    ])
    const note = "Its supply is 3V3, though the pin says +5V. With 5 V it would damage the board."
    const SW = leftOpen("unless it is one of the buttons")
    return module("Analog stick", note, { ...Object.fromEntries(pins), SW })
}
