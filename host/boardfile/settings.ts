// Scripts can read a board file's texts but not its numbers, so a part's settings are one text.
import { advice } from "./advice"

interface Setting {
    readonly pattern: RegExp
    /** The pattern in words. */
    readonly wanted: string
}

const NUMBER: Setting = { pattern: /^(0|[1-9]\d*|0x[\da-fA-F]+)$/, wanted: "a whole number" }
const FLAG: Setting = { pattern: /^[01]$/, wanted: "0 or 1" }

export const UART_SETTINGS = { address: NUMBER, crystal: NUMBER, baud: NUMBER }

export const SCREEN_SETTINGS = {
    width: NUMBER,
    height: NUMBER,
    rotation: NUMBER,
    offsetX: NUMBER,
    offsetY: NUMBER,
    MHz: NUMBER,
    invert: FLAG,
    bgr: FLAG,
    backlight: { pattern: /^(high|low)$/, wanted: "high or low" },
}

export const wordsOf = (text: string): string[] => text.split(" ").filter(word => word !== "")

/** What is wrong with some words that should each be `name=value`. */
export function* settingFaults(words: string[], known: Record<string, Setting>): Iterable<string> {
    const names = Object.keys(known)
    const seen = new Set<string>()
    for (const word of words) {
        const [, name, value] = /^(.+?)=(.*)$/.exec(word) ?? []
        if (name === undefined)
            yield `has ${JSON.stringify(word)}, where it needs a name=value with no spaces. The names are ${names.join(", ")}.`
        else if (!names.includes(name)) yield `has no setting "${name}". ${advice(name, names)}`
        else if (seen.has(name)) yield `gives ${name} twice.`
        else if (!known[name].pattern.test(value))
            yield `has ${word}, but ${name} must be ${known[name].wanted}.`
        seen.add(name)
    }
}

/** The number that a text gives a setting, or else its `usual` one. */
export function numberIn(text: string, name: string, usual: number): number {
    const word = wordsOf(text).find(it => it.startsWith(`${name}=`))
    return word === undefined ? usual : Number(word.slice(name.length + 1))
}
