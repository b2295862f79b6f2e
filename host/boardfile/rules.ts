// What a board file of the right shape can still get wrong.
import { likelyMeant } from "./advice"
import { type Chip, RP2040_BUSES, RP2040_LOG_PINS } from "./chips"
import { padIsWhole } from "./pad"
import {
    CHAIN,
    FIRMWARE_LABELS,
    gpioOf,
    labelsOf,
    LAMPS,
    pinsClaimed,
    type PinUse,
    SENSES,
    servicesOf,
} from "./pins"
import type { BoardFile, Fault } from "./schema"
import { screenHoldsTheStage, screenIsWired, screenSuitsTheChip } from "./screen"
import { numberIn } from "./settings"

type Rule = (file: BoardFile, chip: Chip) => Iterable<Fault>

/** The runtime's keys have 15 characters, and `pins.` takes five. */
const LONGEST_LABEL = 10

export const keyName = (path: PropertyKey[]): string =>
    path
        .map(step => (typeof step === "number" ? `[${step}]` : `.${String(step)}`))
        .join("")
        .slice(1)

const labelUse = (file: BoardFile, label: string): PinUse => ({
    path: ["pins", label],
    value: file.pins?.[label],
})

const everyUse = (file: BoardFile): PinUse[] => [
    ...labelsOf(file).map(label => labelUse(file, label)),
    ...pinsClaimed(file),
]

/** A spare label that the file uses is meant as it is written. */
function* labelsAreSpeltRight(file: BoardFile): Iterable<Fault> {
    const labels = labelsOf(file)
    const absent = FIRMWARE_LABELS.filter(label => !labels.includes(label))
    const used = pinsClaimed(file).map(({ value }) => value)
    for (const label of labels.filter(it => !FIRMWARE_LABELS.includes(it))) {
        const path = ["pins", label]
        const meant = !used.includes(label) && likelyMeant(label, absent)
        if (meant) yield { path, message: `is not a label of ours. Did you mean "${meant}"?` }
        else if (label.length > LONGEST_LABEL)
            yield { path, message: `is longer than ${LONGEST_LABEL} characters.` }
    }
}

function* pinsExist(file: BoardFile, chip: Chip): Iterable<Fault> {
    const psram = chip.psram ?? []
    for (const { path, value } of everyUse(file)) {
        const reserved = Object.entries(chip.reserved).find(([, pins]) =>
            pins.includes(value as number),
        )
        if (typeof value === "string" && path[0] !== "pins") {
            if (!labelsOf(file).includes(value))
                yield { path, message: `is "${value}", which is not a label in "pins".` }
        } else if (!Number.isInteger(value))
            yield { path, message: `is ${JSON.stringify(value)}, which is no GPIO number.` }
        else if (reserved)
            yield { path, message: `is GPIO ${value as number}, which ${reserved[0]} needs.` }
        else if (psram.includes(value as number) && file.psram !== false)
            yield {
                path,
                message: `is GPIO ${value as number}, which PSRAM needs. If your module has none, as a WROOM has not, add "psram": false.`,
            }
        else if (!chip.pins.includes(value as number))
            yield { path, message: `is GPIO ${value as number}, which the ${chip.name} lacks.` }
    }
}

/** A spare label is only a name, so one service may take its pin. */
function* pinsHaveOneUse(file: BoardFile): Iterable<Fault> {
    const users = new Map<number, PinUse>()
    for (const use of everyUse(file)) {
        const gpio = gpioOf(file, use.value)
        if (gpio === undefined) continue
        const other = users.get(gpio)
        users.set(gpio, use)
        if (!other) continue
        const label = other.path[0] === "pins" ? (other.path[1] as string) : undefined
        const spare = label !== undefined && !FIRMWARE_LABELS.includes(label)
        if (spare && use.value === label) continue
        const fix = spare && use.path[0] !== "pins" ? ` Write "${label}" for it.` : ""
        yield { path: use.path, message: `is GPIO ${gpio}, as ${keyName(other.path)} is.${fix}` }
    }
}

/** What the firmware needs of a pin beyond reading it, if anything. */
function needOf(file: BoardFile, [key, index, name]: PropertyKey[]): "output" | "pull" | undefined {
    if (key === "pins") {
        if (SENSES.includes(index as string)) return "pull"
        return FIRMWARE_LABELS.includes(index as string) ? "output" : undefined
    }
    if (key !== "services") return "output"
    const kind = file.services?.[index as number].service
    if (kind === "buzzer") return "output"
    if (kind !== "button" && kind !== "gamepad") return undefined
    if (name === "pinAX" || name === "pinAY") return undefined
    return ["pinBacklight", "pinLow", "pinHigh"].includes(name as string) ? "output" : "pull"
}

function* pinsCanDoTheirJobs(file: BoardFile, chip: Chip): Iterable<Fault> {
    for (const { path, value } of everyUse(file)) {
        const gpio = gpioOf(file, value) as number
        if (!chip.inputOnly.includes(gpio)) continue
        const need = needOf(file, path)
        if (need === "output") yield { path, message: `is GPIO ${gpio}, which has no output.` }
        if (need === "pull" && !file.pullResistors?.includes(gpio))
            yield {
                path,
                message: `is GPIO ${gpio}, which has no pull resistor. If your board has one there, add "pullResistors": [${gpio}].`,
            }
    }
}

function* busesFitThePins(file: BoardFile, chip: Chip): Iterable<Fault> {
    if (chip.usb !== "pico") return
    type Line = [role: keyof typeof RP2040_BUSES, use: PinUse]
    const buses: [Line, Line][] = [
        [
            ["SDA", { path: ["i2c", "pinSDA"], value: file.i2c?.pinSDA }],
            ["SCL", { path: ["i2c", "pinSCL"], value: file.i2c?.pinSCL }],
        ],
        [
            ["SPI clock", labelUse(file, "SR_CLOCK")],
            ["SPI data", labelUse(file, "SR_DATA")],
        ],
        [
            ["SPI clock", labelUse(file, "TFT_CLOCK")],
            ["SPI data", labelUse(file, "TFT_DATA")],
        ],
    ]
    for (const lines of buses) {
        let port: number | undefined
        for (const [role, { path, value }] of lines) {
            const gpio = gpioOf(file, value)
            if (gpio === undefined || !chip.pins.includes(gpio)) continue
            const portOf = RP2040_BUSES[role]
            const fitting = chip.pins.filter(
                pin => portOf(pin) !== undefined && portOf(pin) === (port ?? portOf(pin)),
            )
            const partner = port === undefined ? "" : ` on the port of ${keyName(lines[0][1].path)}`
            const message = `is GPIO ${gpio}, but ${role}${partner} must be one of ${fitting.join(", ")}.`
            if (!fitting.includes(gpio)) yield { path, message }
            port = portOf(gpio)
        }
    }
}

function* partsAreWhole(file: BoardFile): Iterable<Fault> {
    const labels = labelsOf(file)
    const has = (group: string[]): boolean => group.some(label => labels.includes(label))
    const box = has(SENSES) || file.box !== undefined
    const needed = box ? [...CHAIN, ...SENSES] : has(CHAIN) ? CHAIN : []
    const missing = needed.filter(label => !labels.includes(label))
    const part = box ? "the bomb's box" : "the shift registers"
    if (missing.length > 0)
        yield { path: ["pins"], message: `lacks ${missing.join(", ")}, for ${part}.` }
    if (box && !file.i2c)
        yield { path: ["i2c"], message: "is missing, and the box's LCD needs it." }
    if (file.uart !== undefined && !file.i2c) yield { path: ["uart"], message: 'needs "i2c".' }
    for (const label of has(CHAIN) ? labels.filter(it => LAMPS.includes(it)) : [])
        yield {
            path: ["pins", label],
            message: "would stay dark: the shift registers have the lamps.",
        }
}

function* uartCanBeSet({ uart = "" }: BoardFile): Iterable<Fault> {
    const address = numberIn(uart, "address", 0x48)
    const crystal = numberIn(uart, "crystal", 14745600)
    const baud = numberIn(uart, "baud", 115200)
    if (address < 0x48 || address > 0x57)
        yield { path: ["uart"], message: "needs a 7-bit address, from 0x48 to 0x57." }
    const divisor = Math.round(crystal / 16 / baud)
    if (!(Math.abs(crystal / 16 / divisor / baud - 1) < 0.03) || divisor > 0xffff)
        yield { path: ["uart"], message: `cannot make ${baud} baud from ${crystal} Hz.` }
}

/** The firmware binds to the first button, whatever its name. */
function* pauseIsTheFirstButton(file: BoardFile): Iterable<Fault> {
    const [first] = servicesOf(file, "button")
    if (!first || first.name === "pause") return
    const path = ["services", file.services?.indexOf(first) ?? 0, "name"]
    yield { path, message: 'must be "pause": the first button is the one that pauses.' }
}

function* picoStaysAwake(file: BoardFile, chip: Chip): Iterable<Fault> {
    if (chip.usb !== "pico") return
    if (file.log?.baud === 2400 && RP2040_LOG_PINS.includes(gpioOf(file, file.log.pinTX) ?? -1))
        return
    const message = `must be { "pinTX": 0, "baud": 2400 }, or a Pico freezes. The pin may be any of ${RP2040_LOG_PINS.join(", ")}.`
    yield { path: ["log"], message }
}

const RULES: Rule[] = [
    labelsAreSpeltRight,
    pinsExist,
    pinsHaveOneUse,
    pinsCanDoTheirJobs,
    busesFitThePins,
    partsAreWhole,
    screenIsWired,
    screenSuitsTheChip,
    screenHoldsTheStage,
    padIsWhole,
    uartCanBeSet,
    pauseIsTheFirstButton,
    picoStaysAwake,
]

export const faultsOf = (file: BoardFile, chip: Chip): Fault[] =>
    RULES.flatMap(rule => [...rule(file, chip)])
