import type { Casing } from "../casing"
import { MEMORY_RULES } from "../tables"
import { Module, Verdict } from "./module"

const BUTTONS = 4
const DIGIT_ZERO = 0x30

export interface Memory extends Module {
    /** From 0. */
    stage: number
    display: number
    /** The digit on each button. */
    readonly labels: Buffer
}

export function createMemory(casing: Casing): Memory {
    const labels = Buffer.from("1234")
    /** For each stage so far, the position and the label that were pressed, from 1. */
    const history = Buffer.alloc(2 * MEMORY_RULES.length)
    const memory: Memory = { stage: 0, display: 0, labels, prepare, press }

    function prepare(): boolean {
        memory.display = 1 + casing.random.below(BUTTONS)
        for (let left = BUTTONS; left > 1; left--) labels.rotate(casing.random.below(left), 0, left)
        return true
    }

    function press(button: number): Verdict {
        const position = button + 1
        const label = labels[button] - DIGIT_ZERO
        const rule = MEMORY_RULES[memory.stage].slice(3 * (memory.display - 1))
        const number = rule.charCodeAt(1) - DIGIT_ZERO
        let right = number === (rule[0] === "p" ? position : label)
        if (rule[0] === "P") right = position === history[2 * number - 2]
        if (rule[0] === "L") right = label === history[2 * number - 1]
        if (right && memory.stage === MEMORY_RULES.length - 1) return Verdict.Solved
        history[2 * memory.stage] = position
        history[2 * memory.stage + 1] = label
        memory.stage = right ? memory.stage + 1 : 0
        prepare()
        return right ? Verdict.Changed : Verdict.Strike
    }

    return memory
}
