import { Random } from "../random"
import type { Flags } from "./flags"
import { SERIAL_LETTERS, VOWELS } from "./tables"

/** What the modules of one bomb have in common. */
export interface Casing {
    readonly random: Random
    readonly serial: string
    readonly serialIsOdd: boolean
    readonly serialHasVowel: boolean
    strikes: number
    /** Unset until they have been read. */
    flags: Flags | undefined
}

export function createCasing(seed: number): Casing {
    const random = new Random(seed)
    const first = SERIAL_LETTERS[random.below(SERIAL_LETTERS.length)]
    const second = SERIAL_LETTERS[random.below(SERIAL_LETTERS.length)]
    const number = 10 + random.below(90)
    return {
        random,
        serial: `${first}${second}${number}`,
        serialIsOdd: number % 2 === 1,
        serialHasVowel: VOWELS.includes(first) || VOWELS.includes(second),
        strikes: 0,
        flags: undefined,
    }
}
