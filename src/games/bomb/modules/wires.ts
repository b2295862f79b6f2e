import { NEVER } from "../../../common/time"
import type { Shared } from "../shared"
import { FEWEST_WIRES, MOST_WIRES, WIRE_COLOURS, WIRE_RULES } from "../tables"
import { Module, Verdict } from "./module"

const DIGIT_ONE = 0x31

export interface Wires extends Module {
    /** A letter of `WIRE_COLOURS` for each wire. */
    colours: string
    /** A bit for each wire that is cut. */
    cut: number
}

export function createWires(shared: Shared): Wires {
    const wires: Wires = { due: NEVER, colours: "", cut: 0, prepare, press }

    function prepare(): boolean {
        const random = shared.random
        for (let i = FEWEST_WIRES + random.below(MOST_WIRES - FEWEST_WIRES + 1); i > 0; i--) {
            wires.colours += WIRE_COLOURS[random.below(WIRE_COLOURS.length)]
        }
        return true
    }

    function press(wire: number): Verdict {
        if (wire >= wires.colours.length || (wires.cut & (1 << wire)) !== 0) return Verdict.Nothing
        wires.cut |= 1 << wire
        const right = answer()
        shared.mistake = `Wire ${wire + 1} was cut, and the right one was wire ${right + 1}.`
        return wire === right ? Verdict.Solved : Verdict.Strike
    }

    function answer(): number {
        const colours = Buffer.from(wires.colours)
        const rules = WIRE_RULES[colours.length - FEWEST_WIRES]
        for (let i = 0; ; i += 4) {
            const test = rules[i]
            const first = colours.indexOf(rules.charCodeAt(i + 1))
            const last = colours.lastIndexOf(rules.charCodeAt(i + 1))
            const holds =
                test === "." ||
                (test === "0" && first < 0) ||
                (test === "1" && first >= 0 && first === last) ||
                (test === "2" && first < last) ||
                (test === "$" && last === colours.length - 1) ||
                (test === "o" && shared.serialIsOdd)
            if (!holds) continue
            if (rules[i + 2] === "<") return first
            return rules[i + 2] === ">" ? last : rules.charCodeAt(i + 2) - DIGIT_ONE
        }
    }

    return wires
}
