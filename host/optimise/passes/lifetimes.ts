// The compiler uses one temporary for many values. This gives each value a variable of its own,
// so that the other passes find it set only once.
// Safe as all the stores that can reach a load stay in one variable with it.
import { definedBy, jumpsOf } from "../flow"
import { isFinal, Op } from "../opcodes"
import { type Func, newVariable, type Node, RESULT, type Variable, walk } from "../program"

/** Loads and stores that must share a variable. */
interface Group {
    joined?: Group
    variable?: Variable
}

function rootOf(group: Group): Group {
    while (group.joined) group = group.joined
    return group
}

function join(a: Group, b: Group): void {
    const [root, other] = [rootOf(a), rootOf(b)]
    if (root === other) return
    root.variable ??= other.variable
    other.joined = root
}

export function splitLifetimes(func: Func): void {
    const { body } = func
    // A handler can be reached from anywhere.
    if (func.tryDepth > 0) return
    const sources = body.map((_, i) => (i > 0 && isFinal(body[i - 1].op) ? [] : [i - 1]))
    for (const { from, to } of jumpsOf(body)) sources[to].push(from)
    const groups = new Map<Node, Group>()
    /** For each variable, the group of the value that it has on the way into each statement. */
    const entering = new Map<Variable, Map<number, Group>>()

    /** Walks back from a load to each store that reaches it. */
    function gather(group: Group, variable: Variable, index: number): void {
        if (!entering.has(variable)) entering.set(variable, new Map())
        const seen = entering.get(variable)!
        const places = [index]
        for (const place of places) {
            if (seen.has(place)) {
                join(seen.get(place)!, group)
                continue
            }
            seen.set(place, group)
            for (const source of sources[place]) {
                const statement = body[source] as Node | undefined
                if (statement && definedBy(statement) !== variable) places.push(source)
                // A parameter, and the result of a call, must stay where they are.
                else if (statement?.op !== Op.Store) rootOf(group).variable = variable
                else if (groups.has(statement)) join(groups.get(statement)!, group)
                else groups.set(statement, group)
            }
        }
    }

    let index = 0
    const visit = (node: Node): void => {
        if (node.op === Op.JumpIfNullish) gather({ variable: RESULT }, RESULT, index)
        if (node.op !== Op.Load || node.variable!.isShared) return
        groups.set(node, {})
        gather(groups.get(node)!, node.variable!, index)
    }
    for (; index < body.length; index++) walk(body[index], visit)
    for (const [node, group] of groups) node.variable = rootOf(group).variable ??= newVariable(func)
}
