// A parameter that every caller gives the same value becomes that value.
// Safe when the function is only ever called by name, and the value never changes.
import { isCall, isConstant, Op } from "../opcodes"
import { copyOf, type Func, isSameLeaf, type Node, store } from "../program"
import { findSettled } from "../settled"
import type { Survey, Use } from "../survey"

export const isCalled = ({ node, parent }: Use): boolean =>
    parent !== undefined && isCall(parent.op) && parent.args[0] === node

export function propagateArguments(survey: Survey): Set<Func> {
    const settled = findSettled(survey)
    const changed = new Set<Func>()

    /** A closure, or a variable of any function but `main`, differs from call to call. */
    function isUniversal({ op, variable, func }: Node): boolean {
        if (op === Op.Load) return variable!.owner === survey.main && settled.isFixed(variable!)
        return isConstant(op) && !func?.parent
    }

    const edits: (() => void)[] = []
    for (const [func, mentions] of survey.mentions) {
        if (func.flags !== 0 || mentions.length < 2 || !mentions.every(isCalled)) continue
        const calls = mentions.map(({ parent }) => parent!)
        for (let i = func.parameters.length - 1; i >= 0; i--) {
            const values = calls.map(call => call.args.at(1 + i))
            const [first] = values
            if (!first || !values.every(it => it && isSameLeaf(it, first))) continue
            if (!isUniversal(first)) continue
            edits.push(() => {
                const [parameter] = func.parameters.splice(i, 1)
                func.body.unshift(store(parameter, copyOf(first)))
                for (const call of calls) {
                    call.args.splice(1 + i, 1)
                    call.op--
                }
            })
            changed.add(func)
        }
    }
    // The survey's places hold only until the first edit.
    for (const edit of edits) edit()
    return changed
}
