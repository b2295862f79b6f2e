// Drops a store that is never read, and moves a value that is read once to where it is read.
// Safe as expressions change nothing. One that can throw is never dropped, nor moved past another.
import { isLive, livenessOf } from "../flow"
import { isHarmless, Op, STACK_PLACES } from "../opcodes"
import { canThrow, type Func, type Node, replace, type Variable, walk } from "../program"

/** A value is moved by this many statements at most. */
const FARTHEST = 12

function depthOf({ args }: Node): number {
    return args.reduce((depth, arg, i) => Math.max(depth, i + depthOf(arg)), 1)
}

/** The loads of a variable in a statement, and whether anything may throw before the first. */
function findLoads(statement: Node, variable: Variable): { loads: Node[]; mayThrow: boolean } {
    const loads: Node[] = []
    let mayThrow = false
    walk(statement, node => {
        if (node.op === Op.Load && node.variable === variable) loads.push(node)
        else if (loads.length === 0 && node.op !== Op.Store) mayThrow ||= !isHarmless(node.op)
    })
    return { loads, mayThrow }
}

export function removeTemporaries(func: Func): boolean {
    const { body } = func
    const liveness = livenessOf(body)
    const removed = new Set<Node>()
    /** A load of these has been moved, so their liveness is out of date until the next sweep. */
    const moved = new Set<Variable | undefined>()

    function moveToLoad(index: number, variable: Variable, value: Node): boolean {
        for (let i = index + 1; i <= index + FARTHEST; i++) {
            const statement = body[i]
            if (removed.has(statement)) continue
            if (statement.op === Op.JumpIfNullish) return false
            const { loads, mayThrow } = findLoads(statement, variable)
            if (mayThrow && canThrow(value)) return false
            if (loads.length > 0) {
                const isLast =
                    statement.variable === variable ||
                    !isLive(liveness, liveness.after[i], variable)
                // A store to a closure's variable takes one place more.
                const fits = depthOf(statement) + depthOf(value) <= STACK_PLACES
                if (loads.length > 1 || !isLast || !fits) return false
                walk(value, node => moved.add(node.variable))
                replace(loads[0], value)
                return true
            }
            const stored = statement.op === Op.Store ? statement.variable! : undefined
            if (!stored || stored.isShared || stored === variable) return false
            if (findLoads(value, stored).loads.length > 0) return false
        }
        return false
    }

    for (let i = body.length - 1; i >= 0; i--) {
        const { op, variable, args } = body[i]
        if (op !== Op.Store || variable!.isShared || moved.has(variable)) continue
        const isRead = isLive(liveness, liveness.after[i], variable!)
        const isNeedless = args[0].variable === variable || (!isRead && !canThrow(args[0]))
        if (isNeedless || (isRead && moveToLoad(i, variable!, args[0]))) removed.add(body[i])
    }
    func.body = body.filter(statement => !removed.has(statement))
    return removed.size > 0
}
