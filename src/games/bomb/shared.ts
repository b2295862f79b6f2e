import { Random } from "../random"
import { SERIAL_LETTERS, VOWELS } from "./tables"

/** What the modules of one bomb have in common. */
export interface Shared {
    readonly random: Random
    readonly serial: string
    readonly serialIsOdd: boolean
    readonly serialHasVowel: boolean
    strikes: number
    /** The last thing that went wrong, in a sentence. */
    mistake: string
}

export function createShared(seed: number): Shared {
    const random = new Random(seed)
    const first = SERIAL_LETTERS[random.below(SERIAL_LETTERS.length)]
    const second = SERIAL_LETTERS[random.below(SERIAL_LETTERS.length)]
    const number = 10 + random.below(90)
    return {
        random,
        serial: `${first}${second}${number}`,
        serialIsOdd: number % 2 === 1,
        serialHasVowel: VOWELS.indexOf(first) >= 0 || VOWELS.indexOf(second) >= 0,
        strikes: 0,
        mistake: "",
    }
}
