// Reads the pins of a board file as the runtime does.
import { LAMP_LABELS } from "../../src/cabinet/panel.data"
import { CONTACTS_PER_LINE } from "../../src/cabinet/boxlayout"
import { type BoardFile, isComment } from "./schema"

export const LAMPS = LAMP_LABELS
export const CHAIN = ["SR_DATA", "SR_CLOCK", "SR_LATCH"]
export const SENSES = Array.from({ length: CONTACTS_PER_LINE }, (_, i) => `SENSE_${i}`)
export const SCREEN = ["TFT_DATA", "TFT_CLOCK", "TFT_DC"]
/** A module may have these tied to a supply. */
export const SCREEN_EXTRAS = ["TFT_CS", "TFT_RESET", "TFT_LIGHT"]
/** The labels that the firmware looks for. Any other is spare. */
export const FIRMWARE_LABELS = [...LAMPS, ...CHAIN, ...SENSES, ...SCREEN, ...SCREEN_EXTRAS]

export type Service = NonNullable<BoardFile["services"]>[number]

/** A key that takes a pin, and what it says: a GPIO number or a label. */
export interface PinUse {
    readonly path: PropertyKey[]
    readonly value: unknown
}

export const labelsOf = (file: BoardFile): string[] =>
    Object.keys(file.pins ?? {}).filter(label => !isComment(label))

/** The GPIO that a number or a label stands for. */
export function gpioOf(file: BoardFile, value: unknown): number | undefined {
    const gpio = typeof value === "string" ? file.pins?.[value] : value
    return Number.isInteger(gpio) ? (gpio as number) : undefined
}

export const servicesOf = (file: BoardFile, kind: string): Service[] =>
    (file.services ?? []).filter(({ service }) => service === kind)

/** Every key outside "pins" that starts with `pin`, which is how the runtime finds them too. */
export function pinsClaimed(value: unknown, path: PropertyKey[] = []): PinUse[] {
    if (typeof value !== "object" || value === null) return []
    return Object.entries(value).flatMap(([key, inner]: [string, unknown]) => {
        const here = [...path, Array.isArray(value) ? Number(key) : key]
        if (key === "pins" || isComment(key)) return []
        return key.startsWith("pin") ? [{ path: here, value: inner }] : pinsClaimed(inner, here)
    })
}
