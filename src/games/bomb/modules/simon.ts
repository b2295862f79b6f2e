import { DOUBLE_MILLIS } from "../../../input/echoes"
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
    /** The flashes of this round so far. A colour that is pressed lights up as if it were the last. */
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
        startOver,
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
        const flash = sequence[simon.entered]
        const answer = SIMON_ANSWERS[row * 5 + flash]
        if (SIMON_COLOURS[colour] !== answer) {
            rest(now)
            shared.mistake = `Simon flashed ${SIMON_COLOURS[flash]}, which needed ${answer} and got ${SIMON_COLOURS[colour]}.`
            return Verdict.Strike
        }
        simon.entered++
        if (simon.entered === sequence.length) {
            rest(now)
            return Verdict.Solved
        }
        if (simon.entered === simon.stage) {
            simon.stage++
            simon.entered = 0
        }
        // It stays lit for as long as the same press again would count as its double.
        simon.lit = colour
        simon.due = now + DOUBLE_MILLIS
        flashed = simon.stage
        return Verdict.Changed
    }

    function startOver(): void {
        simon.entered = 0
    }

    function rest(now: number): void {
        simon.lit = UNLIT
        flashed = 0
        simon.due = now + REST_MILLIS
    }

    return simon
}
