import { PASSWORD_LETTERS, PASSWORDS } from "../tables"
import { Button, Casing, Module, StillModule, Verdict } from "./module"

const WHEEL = 6
const STRIDE = PASSWORD_LETTERS + 1
const LETTER_A = 0x41

export class Password extends StillModule implements Module {
    /** The wheel that turns. */
    chosen = 0
    /** Six letters to a wheel; the first of each is the one that shows. */
    private readonly wheels = Buffer.alloc(PASSWORD_LETTERS * WHEEL)
    private readonly word: number
    private readonly text: string
    private placed = 0
    /** A bit for each word that the finished wheels allow, and that the wheel in hand does so far. */
    private allowed = -1
    private matched = 0

    constructor(private readonly casing: Casing) {
        super()
        this.word = casing.random.below(PASSWORDS.length / STRIDE)
        this.text = PASSWORDS.slice(this.word * STRIDE, this.word * STRIDE + PASSWORD_LETTERS)
    }

    /** The letters that show. */
    reading(): Buffer {
        const letters = Buffer.alloc(PASSWORD_LETTERS)
        for (let i = 0; i < PASSWORD_LETTERS; i++) letters[i] = this.wheels[i * WHEEL]
        return letters
    }

    /** Tries to place two letters. */
    prepare(): boolean {
        for (let i = 0; i < 2 && this.placed < this.wheels.length; i++) this.placeLetter()
        return this.placed === this.wheels.length
    }

    press(button: number): Verdict {
        const start = this.chosen * WHEEL
        if (button === Button.Enter) {
            return this.reading().toString() === this.text ? Verdict.Solved : Verdict.Strike
        }
        if (button === Button.Right) this.chosen = (this.chosen + 1) % PASSWORD_LETTERS
        else if (button === Button.Left)
            this.chosen = (this.chosen + PASSWORD_LETTERS - 1) % PASSWORD_LETTERS
        else this.wheels.rotate(button === Button.Down ? 1 : WHEEL - 1, start, start + WHEEL)
        return Verdict.Changed
    }

    /** Decoys come mostly from other words, but none may join the word's own ending to make one. */
    private placeLetter(): void {
        const { wheels, casing } = this
        const slot = this.placed % WHEEL
        const start = this.placed - slot
        const wheel = start / WHEEL
        const words = Buffer.from(PASSWORDS)
        const donor = slot === 0 ? this.word : casing.random.below(words.length / STRIDE + 8)
        const letter =
            donor * STRIDE < words.length
                ? words[donor * STRIDE + wheel]
                : LETTER_A + casing.random.below(26)
        if (wheels.indexOf(letter, start, start + WHEEL) >= 0) return
        let matched = this.matched
        for (let at = words.indexOf(letter); at >= 0; at = words.indexOf(letter, at + 1)) {
            if (at % STRIDE !== wheel) continue
            const bit = 1 << Math.idiv(at, STRIDE)
            const rest = PASSWORDS.slice(at + 1, at - wheel + PASSWORD_LETTERS)
            if (slot > 0 && (this.allowed & bit) !== 0 && rest === this.text.slice(wheel + 1))
                return
            matched |= bit
        }
        wheels[this.placed++] = letter
        this.matched = matched
        if (slot < WHEEL - 1) return
        wheels.rotate(casing.random.below(WHEEL), start, start + WHEEL)
        this.allowed &= matched
        this.matched = 0
    }
}
