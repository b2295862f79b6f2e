// Gives a function's variables their slots. Those that are never live at once share one, which
// makes the frame smaller, and a copy from one to the other needless. The result register is a
// slot too, and the cheapest.
import { definedBy, isLive, livenessOf } from "./flow"
import { Op } from "./opcodes"
import { type Func, RESULT, type Variable } from "./program"

export const IN_RESULT = -1

/** `shared` are the function's own variables that need a slot to themselves. */
export function assignSlots(func: Func, shared: Variable[]): Map<Variable, number> {
    const { body, parameters } = func
    const liveness = livenessOf(body)
    /** For each variable, those that are live when it is set. */
    const clashes = new Map<Variable, bigint>()
    const partners = new Map<Variable, Variable[]>()
    for (const variable of [RESULT, ...parameters]) clashes.set(variable, liveness.atEntry)
    body.forEach((statement, i) => {
        const defined = definedBy(statement)
        if (!defined) return
        const source = statement.op === Op.Store ? statement.args[0].variable : undefined
        const sourceBit = (source && liveness.bits.get(source)) ?? 0n
        clashes.set(defined, (clashes.get(defined) ?? 0n) | (liveness.after[i] & ~sourceBit))
        if (sourceBit === 0n) return
        partners.set(defined, [...(partners.get(defined) ?? []), source!])
        partners.set(source!, [...(partners.get(source!) ?? []), defined])
    })

    const slots = new Map<Variable, number>()
    /** For each slot that may be shared, who is in it and what clashes with them. */
    const contents = new Map<number, { members: bigint; clashes: bigint }>()
    let count = 0

    function put(variable: Variable, slot: number): void {
        const content = contents.get(slot) ?? { members: 0n, clashes: 0n }
        content.members |= liveness.bits.get(variable) ?? 0n
        content.clashes |= clashes.get(variable) ?? 0n
        if (!variable.isShared) contents.set(slot, content)
        slots.set(variable, slot)
    }

    function fits(variable: Variable, slot: number | undefined): boolean {
        const content = contents.get(slot!)
        if (!content || isLive(liveness, content.clashes, variable)) return false
        return (content.members & (clashes.get(variable) ?? 0n)) === 0n
    }

    put(RESULT, IN_RESULT)
    for (const variable of new Set([...parameters, ...shared])) put(variable, count++)
    for (const variable of liveness.bits.keys()) {
        if (slots.has(variable)) continue
        const wanted = (partners.get(variable) ?? []).map(partner => slots.get(partner))
        put(variable, [...wanted, ...contents.keys()].find(it => fits(variable, it)) ?? count++)
    }
    return slots
}
