// Works out every wire from a board file.
import type { Chip } from "../boardfile/chips"
import type { Board } from "../boardfile/load"
import { isAnalog } from "../boardfile/pad"
import {
    FIRMWARE_LABELS,
    gpioOf,
    labelsOf,
    LAMPS,
    pinsClaimed,
    SENSES,
    servicesOf,
} from "../boardfile/pins"
import { keyName } from "../boardfile/rules"
import type { Part } from "../boardfile/schema"
import { numberIn } from "../boardfile/settings"
import { contactMatrix, panelLamp, shiftRegisters } from "./chain"
import { type Component, type Lead, leftOpen, type Pin, toPin, type Wiring } from "./model"
import { lcdModule, pullUps, uartModules } from "./modules"
import { analogStick, padInWords, padLeads } from "./pad"
import { screenWiring } from "./screen"

const gpioName = (chip: Chip, gpio: number | string): string =>
    `${chip.usb === "pico" ? "GP" : "IO"}${gpio}`

/** The chip's usual board, with nothing on its pins yet. */
function headers(chip: Chip): [Pin[], Pin[]] {
    const { left, right, numberedRound } = chip.outline
    const header = (names: string, number: (i: number, count: number) => string): Pin[] =>
        names.split(" ").map((name, i, all) => ({
            number: number(i, all.length),
            name: /^\d+$/.test(name) ? gpioName(chip, name) : name,
        }))
    return numberedRound
        ? [header(left, i => `${i + 1}`), header(right, (i, count) => `${2 * count - i}`)]
        : [header(left, i => `L${i + 1}`), header(right, i => `R${i + 1}`)]
}

export function wiringOf({ file, chip, builtIn }: Board): Wiring {
    const [left, right] = headers(chip)
    const labels = labelsOf(file)
    const parts: string[] = []
    const components: Component[] = []
    const remarks: string[] = []
    /** By the name of the board's pin. */
    const leads = new Map<string, Lead>()
    /** The names of the pins that built-in parts have. */
    const taken = new Set<string>()

    const nameOf = (value: unknown): string => gpioName(chip, gpioOf(file, value) as number)
    function boardPin(value: unknown): string {
        const number = [...left, ...right].find(pin => pin.name === nameOf(value))?.number
        return number ? `${nameOf(value)} (pin ${number})` : nameOf(value)
    }
    const attach = (value: unknown, lead: Lead): void => void leads.set(nameOf(value), lead)

    /** Lists a part, and its wires unless the board comes with it. */
    function add(part: Part, words: string, wires: [unknown, Lead][], module?: Component): void {
        if (builtIn.includes(part)) {
            parts.push(`${words} (built in)`)
            for (const [pin] of wires) taken.add(nameOf(pin))
            return
        }
        parts.push(part === "buzzer" ? `${words} (optional)` : words)
        for (const [pin, lead] of wires) attach(pin, lead)
        if (module) components.push(module)
    }

    const anodes = file.commonAnode ?? ""
    const lamps = LAMPS.filter(label => labels.includes(label))
    if (lamps.length > 0) {
        const words =
            lamps.length < LAMPS.length
                ? `Some of the panel's lamps: ${lamps.join(" ")}`
                : "The panel, on a pin a lamp"
        add(
            "lamps",
            words,
            lamps.map(label => [label, panelLamp(label, anodes)]),
        )
    }

    const hasBox = labels.includes(SENSES[0])
    if (labels.includes("SR_LATCH")) {
        parts.push("The panel, on shift registers")
        attach("SR_DATA", toPin("chip 1, SER (pin 14)"))
        attach("SR_CLOCK", toPin("every chip, SRCLK (pin 11)"))
        attach("SR_LATCH", toPin("every chip, RCLK (pin 12)"))
        components.push(...shiftRegisters(hasBox, anodes, boardPin))
    }
    if (hasBox) {
        parts.push(`The bomb's box, ${file.box ? "with" : "without"} switches for its set-up`)
        SENSES.forEach((label, i) => attach(label, toPin(`sense line ${i}: three contacts`)))
        components.push(...contactMatrix(boardPin))
    }

    for (const { pin, activeHigh } of servicesOf(file, "button").slice(0, 1)) {
        const end = activeHigh ? "3V3" : "GND"
        add("button", "A pause button", [[pin, { kind: "button", label: "pause", end }]])
    }
    for (const { pin, activeLow } of servicesOf(file, "buzzer").slice(0, 1)) {
        const end = activeLow ? "3V3" : "GND"
        const lead: Lead = {
            kind: "buzzer",
            label: "passive piezo",
            ohms: 220,
            end,
            optional: true,
        }
        add("buzzer", "A buzzer", [[pin, lead]])
    }

    if (file.screen !== undefined) {
        const screen = screenWiring(file.screen, label =>
            labels.includes(label) ? boardPin(label) : undefined,
        )
        add("screen", `A screen: ${file.screen}`, screen.leads, screen.component)
    }
    for (const pad of servicesOf(file, "gamepad").slice(0, 1)) {
        const stick = isAnalog(pad) ? analogStick(pad, boardPin) : undefined
        add("gamepad", padInWords(file), padLeads(pad, file), stick)
    }

    if (file.i2c && (hasBox || file.uart !== undefined)) {
        const [sda, scl] = [boardPin(file.i2c.pinSDA), boardPin(file.i2c.pinSCL)]
        const users = [file.uart && "SC16IS750", hasBox && "LCD"].filter(Boolean).join(" and ")
        attach(file.i2c.pinSDA, { ...toPin(`${users}, SDA`), optional: !hasBox })
        attach(file.i2c.pinSCL, { ...toPin(`${users}, SCL`), optional: !hasBox })
        if (hasBox) components.push(lcdModule(sda, scl))
        if (file.uart !== undefined) {
            parts.push("A UART module, for a plain terminal (optional)")
            const address = numberIn(file.uart, "address", 0x48)
            components.push(...uartModules(address, sda, scl))
        }
        components.push(pullUps(sda, scl))
    }
    const isReadyMade = taken.size > 0 && leads.size === 0
    if (file.log) attach(file.log.pinTX, leftOpen("the log, which keeps a Pico awake"))

    const unused = [
        ...pinsClaimed(file),
        ...labels
            .filter(label => !FIRMWARE_LABELS.includes(label))
            .map(label => ({ path: ["pins", label], value: label })),
    ].filter(({ value }) => !leads.has(nameOf(value)) && !taken.has(nameOf(value)))
    if (unused.length > 0)
        remarks.push(
            `The firmware has no use for: ${unused.map(it => keyName(it.path)).join(", ")}.`,
        )
    for (const gpio of chip.strapping.filter(it => leads.has(gpioName(chip, it))))
        remarks.push(
            `${gpioName(chip, gpio)} is a strapping pin: its part can stop the chip from starting.`,
        )

    if (isReadyMade)
        return { parts, components, remarks: ["There is nothing to wire.", ...remarks] }

    // A board with the same chip may bring out pins that the usual one keeps inside.
    for (const name of leads.keys()) {
        if ([...left, ...right].some(pin => pin.name === name)) continue
        remarks.push(`${name} is on no header of the ${chip.outline.name}.`)
        right.push({ name })
    }
    leads.set("3V3", toPin("every wire marked 3V3")).set("GND", toPin("every wire marked GND"))
    const withLeads = (pins: Pin[]): Pin[] =>
        pins.map(pin => {
            const lead = leads.get(pin.name)
            leads.delete(pin.name)
            return { ...pin, lead }
        })
    const { name, usbAt } = chip.outline
    const note = "Seen from above. On another board with this chip, go by the pins' names."
    const wiredRight = withLeads(right)
    components.unshift({
        kind: "board",
        name,
        note,
        usbAt,
        left: withLeads(left),
        right: wiredRight,
    })
    return { parts, components, remarks }
}
