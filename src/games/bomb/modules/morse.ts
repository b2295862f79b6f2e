import { MORSE_LETTERS, morseCode, STATION_WIDTH, STATIONS } from "../tables"
import { Button, Casing, Module, Verdict } from "./module"

const DOT_MILLIS = 250
/** In dots. The gaps are longer than the standard's, for people who do not know the code. */
const DASH = 3
const LETTER_GAP = 4
const WORD_GAP = 10

export class Morse implements Module {
    due = 0
    lit = false
    private tuned = 0
    private readonly station: number
    /** Dots and dashes, with a space after each letter. */
    private signal = ""
    private letters = 0
    private sent = 0

    constructor(casing: Casing) {
        this.station = casing.random.below(STATIONS.length / STATION_WIDTH)
    }

    frequency(): string {
        const start = this.tuned * STATION_WIDTH + MORSE_LETTERS + 1
        return STATIONS.slice(start, start + 3)
    }

    prepare(): boolean {
        const code = morseCode(STATIONS[this.station * STATION_WIDTH + this.letters++])
        this.signal += `${code} `
        return this.letters === MORSE_LETTERS
    }

    advance(now: number): Verdict {
        let dots = 1
        this.lit = !this.lit
        if (this.lit) dots = this.signal[this.sent++] === "-" ? DASH : 1
        else if (this.signal[this.sent] === " ") {
            this.sent = (this.sent + 1) % this.signal.length
            dots = this.sent === 0 ? WORD_GAP : LETTER_GAP
        }
        this.due = now + dots * DOT_MILLIS
        return Verdict.Changed
    }

    press(button: number): Verdict {
        if (button === Button.Enter) {
            if (this.tuned !== this.station) return Verdict.Strike
            this.lit = false
            return Verdict.Solved
        }
        const tuned = this.tuned + (button === Button.Up || button === Button.Right ? 1 : -1)
        if (tuned < 0 || tuned * STATION_WIDTH === STATIONS.length) return Verdict.Nothing
        this.tuned = tuned
        return Verdict.Changed
    }
}
