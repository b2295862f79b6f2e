import { SIMON_ANSWERS, SIMON_COLOURS, SIMON_STRIKE_ROWS } from "../tables"
import { Casing, Module, Verdict } from "./module"

const FEWEST_STAGES = 4
const FLASH_MILLIS = 500
const GAP_MILLIS = 250
const REST_MILLIS = 2000
export const UNLIT = -1

export class Simon implements Module {
    due = 0
    /** The colour that is lit, by its place in `SIMON_COLOURS`. */
    lit = UNLIT
    /** Stage n flashes the first n colours. */
    stage = 1
    entered = 0
    readonly sequence: number[] = []
    private flashed = 0

    constructor(private readonly casing: Casing) {}

    prepare(): boolean {
        const random = this.casing.random
        for (let i = FEWEST_STAGES + random.below(2); i > 0; i--)
            this.sequence.push(random.below(4))
        return true
    }

    advance(now: number): Verdict {
        if (this.lit === UNLIT) {
            this.lit = this.sequence[this.flashed++]
            this.due = now + FLASH_MILLIS
        } else if (this.flashed < this.stage) {
            this.lit = UNLIT
            this.due = now + GAP_MILLIS
        } else this.rest(now)
        return Verdict.Changed
    }

    press(colour: number, now: number): Verdict {
        const { serialHasVowel, strikes } = this.casing
        const row =
            (serialHasVowel ? 0 : SIMON_STRIKE_ROWS) + Math.min(strikes, SIMON_STRIKE_ROWS - 1)
        const answer = SIMON_ANSWERS[row * 5 + this.sequence[this.entered]]
        this.rest(now)
        if (SIMON_COLOURS[colour] !== answer) {
            this.entered = 0
            return Verdict.Strike
        }
        if (++this.entered < this.stage) return Verdict.Changed
        if (this.stage === this.sequence.length) return Verdict.Solved
        this.stage++
        this.entered = 0
        return Verdict.Changed
    }

    private rest(now: number): void {
        this.lit = UNLIT
        this.flashed = 0
        this.due = now + REST_MILLIS
    }
}
