import type { Shared } from "../shared"
import { SIMON_ANSWERS, SIMON_COLOURS, SIMON_STRIKE_ROWS } from "../tables"
import { Module, Verdict } from "./module"

const FEWEST_STAGES = 4
const FLASH_MILLIS = 500
const GAP_MILLIS = 250
const REST_MILLIS = 2000
export const UNLIT = -1

export interface Simon extends Module {
    due: number
    /** The colour that is lit, by its place in `SIMON_COLOURS`. */
    lit: number
    /** Stage n flashes the first n colours. */
    stage: number
    entered: number
    readonly sequence: number[]
}

export function createSimon(shared: Shared): Simon {
    const sequence: number[] = []
    let flashed = 0
    const simon: Simon = {
        due: 0,
        lit: UNLIT,
        stage: 1,
        entered: 0,
        sequence,
        prepare,
        advance,
        press,
    }

    function prepare(): boolean {
        const random = shared.random
        for (let i = FEWEST_STAGES + random.below(2); i > 0; i--) sequence.push(random.below(4))
        return true
    }

    function advance(now: number): Verdict {
        if (simon.lit === UNLIT) {
            simon.lit = sequence[flashed++]
            simon.due = now + FLASH_MILLIS
        } else if (flashed < simon.stage) {
            simon.lit = UNLIT
            simon.due = now + GAP_MILLIS
        } else rest(now)
        return Verdict.Changed
    }

    function press(colour: number, now: number): Verdict {
        const { serialHasVowel, strikes } = shared
        const row =
            (serialHasVowel ? 0 : SIMON_STRIKE_ROWS) + Math.min(strikes, SIMON_STRIKE_ROWS - 1)
        const answer = SIMON_ANSWERS[row * 5 + sequence[simon.entered]]
        rest(now)
        if (SIMON_COLOURS[colour] !== answer) {
            shared.mistake = `Simon got ${SIMON_COLOURS[colour]}, and needed ${answer}.`
            simon.entered = 0
            return Verdict.Strike
        }
        if (++simon.entered < simon.stage) return Verdict.Changed
        if (simon.stage === sequence.length) return Verdict.Solved
        simon.stage++
        simon.entered = 0
        return Verdict.Changed
    }

    function rest(now: number): void {
        simon.lit = UNLIT
        flashed = 0
        simon.due = now + REST_MILLIS
    }

    return simon
}
