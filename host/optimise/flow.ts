// The ways through one function, and which of its variables matter where.
import { isFinal, Op, setsResult } from "./opcodes"
import { type Node, RESULT, type Variable, walk } from "./program"

/** A jump, by the places of two statements. */
export interface Edge {
    readonly from: number
    readonly to: number
}

export function labelPlaces(body: Node[]): Map<Node, number> {
    const places = new Map<Node, number>()
    for (let i = 0; i < body.length; i++) if (body[i].op === Op.Label) places.set(body[i], i)
    return places
}

export function jumpsOf(body: Node[]): Edge[] {
    const places = labelPlaces(body)
    const edges: Edge[] = []
    for (let from = 0; from < body.length; from++) {
        const { target } = body[from]
        if (target) edges.push({ from, to: places.get(target)! })
    }
    return edges
}

/** Whether a statement might run twice in one call. */
export function isInLoop(jumps: Edge[], index: number): boolean {
    return jumps.some(({ from, to }) => to <= index && index <= from)
}

/** The statements after `index` and before the place returned are reached only through it. */
export function reachOf(jumps: Edge[], index: number): number {
    for (let end = Infinity; ;) {
        const entry = jumps.find(
            ({ from, to }) => index < to && to < end && (from < index || from >= end),
        )
        if (!entry) return end
        end = entry.to
    }
}

/** The variable that a statement sets, unless that is shared. */
export function definedBy(statement: Node): Variable | undefined {
    if (setsResult(statement.op)) return RESULT
    return statement.op === Op.Store && !statement.variable!.isShared
        ? statement.variable
        : undefined
}

/** A variable is live where its value may yet be read. Shared ones are left out. */
export interface Liveness {
    /** A set of variables is a number, with a bit for each. */
    readonly bits: Map<Variable, bigint>
    readonly atEntry: bigint
    /** For each statement. */
    readonly after: bigint[]
}

export function livenessOf(body: Node[]): Liveness {
    const bits = new Map([[RESULT, 1n]])
    let used = 0n
    const note = ({ op, variable }: Node): void => {
        if (op === Op.JumpIfNullish) used |= 1n
        if (!variable || variable.isShared) return
        if (!bits.has(variable)) bits.set(variable, 1n << BigInt(bits.size))
        if (op === Op.Load) used |= bits.get(variable)!
    }
    const uses = body.map(statement => {
        used = 0n
        walk(statement, note)
        return used
    })

    const atLabels = new Map<Node, bigint>()
    const after = body.map(() => 0n)
    const hasLoop = jumpsOf(body).some(({ from, to }) => to < from)
    for (;;) {
        let live = 0n
        let hasGrown = false
        for (let i = body.length - 1; i >= 0; i--) {
            const statement = body[i]
            if (isFinal(statement.op)) live = 0n
            if (statement.target) live |= atLabels.get(statement.target) ?? 0n
            after[i] = live
            const defined = definedBy(statement)
            if (defined) live &= ~bits.get(defined)!
            live |= uses[i]
            if (statement.op !== Op.Label || (atLabels.get(statement) ?? 0n) === live) continue
            atLabels.set(statement, live)
            hasGrown = true
        }
        if (!hasGrown || !hasLoop) return { bits, atEntry: live, after }
    }
}

export function isLive({ bits }: Liveness, set: bigint, variable: Variable): boolean {
    return (set & (bits.get(variable) ?? 0n)) !== 0n
}
