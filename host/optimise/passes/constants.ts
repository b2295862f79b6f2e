// `const a = 5` or `const a = b`: uses the 5, or `b`, wherever `a` was.
// Safe when `a` is set once before any read, and `b` never changes.
import { isConstant, Op } from "../opcodes"
import { copyOf, type Func, newNode, type Node, replace, type Variable } from "../program"
import { findSettled } from "../settled"
import type { Survey } from "../survey"

export function propagateConstants(survey: Survey): Set<Func> {
    const settled = findSettled(survey)
    const values = new Map<Variable, Node>()
    for (const [variable, { loads, stores }] of survey.variables) {
        if (stores.length === 0 && !variable.owner!.parameters.includes(variable))
            values.set(variable, newNode(Op.Undefined, loads[0].node.origin))
        if (stores.length !== 1) continue
        const [value] = stores[0].node.args
        const source = value.variable
        // A variable of an outer frame would be slower to read.
        const isAsGood = source?.owner === variable.owner || source?.owner === survey.main
        const isAlias = source && isAsGood && settled.isFixed(source)
        if ((isConstant(value.op) || isAlias) && settled.storeOf(variable))
            values.set(variable, copyOf(value))
    }

    const changed = new Set<Func>()
    for (const [variable, first] of values) {
        let value = first
        while (value.variable && values.has(value.variable)) value = values.get(value.variable)!
        const { loads, stores } = survey.variables.get(variable)!
        if (variable.isGlobal && value.variable) value.variable.isGlobal = true
        for (const { func, node } of loads) {
            replace(node, copyOf(value, node.origin))
            changed.add(func)
        }
        for (const { func, node } of stores) {
            replace(node, newNode(Op.Label, node.origin))
            changed.add(func)
        }
    }
    return changed
}
