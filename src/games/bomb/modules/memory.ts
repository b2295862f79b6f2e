import { MEMORY_RULES } from "../tables"
import { Casing, Module, StillModule, Verdict } from "./module"

const BUTTONS = 4
const DIGIT_ZERO = 0x30

export class Memory extends StillModule implements Module {
    /** From 0. */
    stage = 0
    display = 0
    /** The digit on each button. */
    readonly labels = Buffer.from("1234")
    /** For each stage so far, the position and the label that were pressed, from 1. */
    private readonly history = Buffer.alloc(2 * MEMORY_RULES.length)

    constructor(private readonly casing: Casing) {
        super()
    }

    prepare(): boolean {
        const { labels, casing } = this
        this.display = 1 + casing.random.below(BUTTONS)
        for (let left = BUTTONS; left > 1; left--) labels.rotate(casing.random.below(left), 0, left)
        return true
    }

    press(button: number): Verdict {
        const position = button + 1
        const label = this.labels[button] - DIGIT_ZERO
        const rule = MEMORY_RULES[this.stage].slice(3 * (this.display - 1))
        const number = rule.charCodeAt(1) - DIGIT_ZERO
        let right = number === (rule[0] === "p" ? position : label)
        if (rule[0] === "P") right = position === this.history[2 * number - 2]
        if (rule[0] === "L") right = label === this.history[2 * number - 1]
        if (right && this.stage === MEMORY_RULES.length - 1) return Verdict.Solved
        this.history[2 * this.stage] = position
        this.history[2 * this.stage + 1] = label
        this.stage = right ? this.stage + 1 : 0
        this.prepare()
        return right ? Verdict.Changed : Verdict.Strike
    }
}
