import { NEVER } from "../../../common/time"
import type { Shared } from "../shared"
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

export function createMemory(shared: Shared): Memory {
    const labels = Buffer.from("1234")
    /** For each stage so far, the position and the label that were pressed, from 1. */
    const history = Buffer.alloc(2 * MEMORY_RULES.length)
    const memory: Memory = { due: NEVER, stage: 0, display: 0, labels, prepare, press, startOver }

    function prepare(): boolean {
        memory.display = 1 + shared.random.below(BUTTONS)
        for (let left = BUTTONS; left > 1; left--) labels.rotate(shared.random.below(left), 0, left)
        return true
    }

    function press(button: number): Verdict {
        const position = button + 1
        const label = labels[button] - DIGIT_ZERO
        const rule = MEMORY_RULES[memory.stage].slice(3 * (memory.display - 1))
        const number = rule.charCodeAt(1) - DIGIT_ZERO
        const kind = rule[0]
        // A capital means the position or the label of an earlier stage.
        const wanted =
            kind === "P" ? history[2 * number - 2] : kind === "L" ? history[2 * number - 1] : number
        const byLabel = kind === "l" || kind === "L"
        const right = wanted === (byLabel ? label : position)
        shared.mistake = `Stage ${memory.stage + 1} of Memory needed ${byLabel ? "label" : "position"} ${wanted}.`
        if (!right) return Verdict.Strike
        if (memory.stage === MEMORY_RULES.length - 1) return Verdict.Solved
        history[2 * memory.stage] = position
        history[2 * memory.stage + 1] = label
        memory.stage++
        prepare()
        return Verdict.Changed
    }

    function startOver(): void {
        memory.stage = 0
        prepare()
    }

    return memory
}
