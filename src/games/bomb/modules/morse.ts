import type { Shared } from "../shared"
import { MORSE_LETTERS, morseCode, STATION_WIDTH, STATIONS } from "../tables"
import { Button, Module, Verdict } from "./module"

const DOT_MILLIS = 250
/** In dots. The gaps are longer than the standard's, for people who do not know the code. */
const DASH = 3
const LETTER_GAP = 4
const WORD_GAP = 10

export interface Morse extends Module {
    due: number
    lit: boolean
    /** The station that it is tuned to. */
    tuned: number
    frequency(): string
}

export function createMorse(shared: Shared): Morse {
    /** Dots and dashes, with a space after each letter. */
    let signal = ""
    let letters = 0
    let sent = 0
    const station = shared.random.below(Math.idiv(STATIONS.length, STATION_WIDTH))
    const morse: Morse = { due: 0, lit: false, tuned: 0, frequency, prepare, advance, press }

    function frequency(): string {
        const start = morse.tuned * STATION_WIDTH + MORSE_LETTERS + 1
        return STATIONS.slice(start, start + 3)
    }

    function prepare(): boolean {
        const code = morseCode(STATIONS[station * STATION_WIDTH + letters++])
        signal += `${code} `
        return letters === MORSE_LETTERS
    }

    function advance(now: number): Verdict {
        let dots = 1
        morse.lit = !morse.lit
        if (morse.lit) dots = signal[sent++] === "-" ? DASH : 1
        else if (signal[sent] === " ") {
            sent = (sent + 1) % signal.length
            dots = sent === 0 ? WORD_GAP : LETTER_GAP
        }
        morse.due = now + dots * DOT_MILLIS
        return Verdict.Changed
    }

    function press(button: number): Verdict {
        if (button === Button.Enter) {
            const start = station * STATION_WIDTH
            shared.mistake = `Morse was sending ${STATIONS.slice(start, start + STATION_WIDTH)}kHz.`
            if (morse.tuned !== station) return Verdict.Strike
            morse.lit = false
            return Verdict.Solved
        }
        const next = morse.tuned + (button === Button.Up || button === Button.Right ? 1 : -1)
        if (next < 0 || next * STATION_WIDTH === STATIONS.length) return Verdict.Nothing
        morse.tuned = next
        return Verdict.Changed
    }

    return morse
}
