import { NEVER } from "../../../common/time"
import type { Shared } from "../shared"
import { PASSWORD_LETTERS, PASSWORDS } from "../tables"
import { Button, Module, Verdict } from "./module"

const WHEEL = 6
const STRIDE = PASSWORD_LETTERS + 1
const LETTER_A = 0x41

export interface Password extends Module {
    /** The wheel that turns. */
    chosen: number
    /** The letters that show. */
    reading(): Buffer
}

export function createPassword(shared: Shared): Password {
    /** Six letters to a wheel; the first of each is the one that shows. */
    const wheels = Buffer.alloc(PASSWORD_LETTERS * WHEEL)
    let placed = 0
    /** A bit for each word that the finished wheels allow, and that the wheel in hand does so far. */
    let allowed = -1
    let matched = 0
    const word = shared.random.below(Math.idiv(PASSWORDS.length, STRIDE))
    const text = PASSWORDS.slice(word * STRIDE, word * STRIDE + PASSWORD_LETTERS)
    const password: Password = { due: NEVER, chosen: 0, reading, prepare, press }

    function reading(): Buffer {
        const letters = Buffer.alloc(PASSWORD_LETTERS)
        for (let i = 0; i < PASSWORD_LETTERS; i++) letters[i] = wheels[i * WHEEL]
        return letters
    }

    /** Tries to place a letter. */
    function prepare(): boolean {
        placeLetter()
        return placed === wheels.length
    }

    function press(button: number): Verdict {
        const start = password.chosen * WHEEL
        if (button === Button.Enter) {
            shared.mistake = `The password was ${text}.`
            return reading().toString() === text ? Verdict.Solved : Verdict.Strike
        }
        if (button === Button.Right) password.chosen = (password.chosen + 1) % PASSWORD_LETTERS
        else if (button === Button.Left)
            password.chosen = (password.chosen + PASSWORD_LETTERS - 1) % PASSWORD_LETTERS
        else wheels.rotate(button === Button.Down ? 1 : WHEEL - 1, start, start + WHEEL)
        return Verdict.Changed
    }

    /** Decoys come mostly from other words, but none may join the word's own ending to make one. */
    function placeLetter(): void {
        const slot = placed % WHEEL
        const start = placed - slot
        const wheel = Math.idiv(start, WHEEL)
        const words = Buffer.from(PASSWORDS)
        const donor = slot === 0 ? word : shared.random.below(Math.idiv(words.length, STRIDE) + 8)
        const letter =
            donor * STRIDE < words.length
                ? words[donor * STRIDE + wheel]
                : LETTER_A + shared.random.below(26)
        if (wheels.indexOf(letter, start, start + WHEEL) >= 0) return
        let matches = matched
        for (let at = words.indexOf(letter); at >= 0; at = words.indexOf(letter, at + 1)) {
            if (at % STRIDE !== wheel) continue
            const bit = 1 << Math.idiv(at, STRIDE)
            const rest = PASSWORDS.slice(at + 1, at - wheel + PASSWORD_LETTERS)
            if (slot > 0 && (allowed & bit) !== 0 && rest === text.slice(wheel + 1)) return
            matches |= bit
        }
        wheels[placed++] = letter
        matched = matches
        if (slot < WHEEL - 1) return
        wheels.rotate(shared.random.below(WHEEL), start, start + WHEEL)
        allowed &= matches
        matched = 0
    }

    return password
}
