// The panel's lamps, and the shift registers that may drive them and the bomb's box.
import { BOX_CHIPS, CONTACTS_PER_LINE, SCAN_LINES } from "../../src/cabinet/boxlayout"
import { LAMPS } from "../boardfile/pins"
import { type Component, type Lead, leftOpen, type Pin, toPin, toSupply } from "./model"

const PANEL_CHIPS = 2
const OUTPUTS = [..."ABCDEFGH"].map(letter => `Q${letter}`)
const COLOURS: Record<string, string> = { R: "red", G: "green", B: "blue" }

const numbered = (name: string, count: number): string[] =>
    Array.from({ length: count }, (_, i) => `${name} ${i + 1}`)

/** Green and blue dies drop about 3 V, which leaves less for their resistors. */
function led(label: string, commonAnode = false): Lead {
    const ohms = /green|blue/.test(label) ? 220 : 470
    return { kind: "led", label, ohms, end: commonAnode ? "3V3" : "GND" }
}

/** One of the panel's lamps, by its label in a board file. */
export function panelLamp(label: string, commonAnode: string): Lead {
    const [group, which] = label.split("_")
    if (group === "SEG") return led(`digit, segment ${which}`, commonAnode.includes("digit"))
    if (group === "LIFE") return led(`life ${which}`, commonAnode.includes("lives"))
    return led(`RGB LED, ${COLOURS[which]}`, commonAnode.includes("rgb"))
}

/** The outputs of chips 3 to 10, as src/games/bomb/box.ts has them. */
const BOX_OUTPUTS: Lead[][] = [
    Array.from({ length: SCAN_LINES }, (_, line) => toPin(`scan line ${line}`)),
    ...[
        [
            ...numbered("strike", 3),
            ...["red", "blue", "green", "yellow"].map(colour => `Simon, ${colour}`),
            "Morse",
        ],
        ["Wires", "Simon", "Memory", "Password", "Morse"].map(name => `${name} solved`),
        numbered("charge", 8),
        ...numbered("timer digit", 4).map(name => [..."ABCDEFG"].map(it => `${name}, ${it}`)),
    ].map(labels => labels.map(label => led(label))),
]

/** By contact number. */
const CONTACTS = [
    ...numbered("wire", 6),
    ...["red", "blue", "green", "yellow"].map(colour => `Simon ${colour}`),
    ...numbered("Memory", 4),
    ...["up", "down", "next", "back", "enter"].map(name => `Password ${name}`),
    ...["higher", "lower", "transmit"].map(name => `Morse ${name}`),
    "capacitor",
    ...["15 s", "30 s", "1 min", "2 min", "4 min", "8 min"].map(time => `time +${time}`),
    ...["strikes allowed +1", "strikes allowed +2", "merciful", "tick-tock"],
]

/** `boardPin` names the board's pin that has a label. */
export function shiftRegisters(
    hasBox: boolean,
    commonAnode: string,
    boardPin: (label: string) => string,
): Component[] {
    const lamps = LAMPS.map(label => panelLamp(label, commonAnode))
    const outputs = [lamps.slice(0, 8), lamps.slice(8), ...BOX_OUTPUTS]
    const chips = hasBox ? BOX_CHIPS : PANEL_CHIPS
    return outputs.slice(0, chips).map((leads, i) => {
        const output = (n: number): [string, Lead] => [OUTPUTS[n], leads[n] ?? leftOpen("spare")]
        const next =
            i + 1 < chips ? toPin(`chip ${i + 2}, SER (pin 14)`) : leftOpen("the chain ends")
        const pins = [
            ...[1, 2, 3, 4, 5, 6, 7].map(output),
            ["GND", toSupply("GND")],
            ["QH′", next],
            ["SRCLR", toSupply("3V3")],
            ["SRCLK", toPin(boardPin("SR_CLOCK"))],
            ["RCLK", toPin(boardPin("SR_LATCH"))],
            ["OE", toSupply("GND")],
            ["SER", toPin(i === 0 ? boardPin("SR_DATA") : `chip ${i}, QH′ (pin 9)`)],
            output(0),
            ["VCC", toSupply("3V3")],
        ].map(([name, lead], n) => ({ number: `${n + 1}`, name, lead }) as Pin)
        return {
            kind: "chip",
            name: `74HC595, chip ${i + 1}`,
            note: "Put 100 nF between pins 16 and 8.",
            left: pins.slice(0, 8),
            right: pins.slice(8).reverse(),
        }
    })
}

export function contactMatrix(boardPin: (label: string) => string): Component[] {
    return Array.from({ length: SCAN_LINES }, (_, line) => ({
        kind: "module",
        name: `Scan line ${line}`,
        note: `From chip 3, ${OUTPUTS[line]}. Each contact has a 1N4148 diode, with its ring away from the scan line.`,
        left: [],
        right: CONTACTS.slice(line * CONTACTS_PER_LINE, (line + 1) * CONTACTS_PER_LINE).map(
            (name, sense) => ({
                name,
                lead: { kind: "contact", label: boardPin(`SENSE_${sense}`) },
            }),
        ),
    }))
}
