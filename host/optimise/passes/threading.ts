// Sends a jump straight to where it will end up. The compiler makes `a && b` a variable that is
// tested again and again, and an inlined `return true` is tested too.
// Safe as it skips only jumps, and tests of a variable whose truth is known on the way.
import { labelPlaces } from "../flow"
import { Op } from "../opcodes"
import { copyOf, type Func, newNode, type Node, replace, sizeOf, type Variable } from "../program"
import { truthOf } from "./fold"

interface Fact {
    readonly variable: Variable
    readonly truth: boolean
}

/** A loop of jumps is left after so many. */
const MOST_STEPS = 20
/** In instructions: no larger than the jump that it replaces. */
const SHORT_RETURN = 2

/** What is known when a `JumpUnless` jumps. */
function factOf({ op, args: [condition] }: Node): Fact | undefined {
    if (op !== Op.JumpUnless) return undefined
    const truth = condition.op === Op.Not
    const { variable } = truth ? condition.args[0] : condition
    return variable && { variable, truth }
}

/** What is known after a statement, if that stores a constant. */
function factAfter(statement: Node | undefined): Fact | undefined {
    const truth = statement?.op === Op.Store ? truthOf(statement.args[0]) : undefined
    return truth === undefined ? undefined : { variable: statement!.variable!, truth }
}

export function threadJumps(func: Func): boolean {
    const { body } = func
    const places = labelPlaces(body)
    const newLabels = new Map<number, Node>()

    function skipLabels(place: number): number {
        while (body[place]?.op === Op.Label) place++
        return place
    }

    /** The place of the first statement from `start` that does something. */
    function follow(start: number, fact: Fact | undefined): number {
        let place = start
        for (let step = 0; step < MOST_STEPS; step++) {
            const statement = body[place]
            const test = factOf(statement)
            const isKnown = test !== undefined && test.variable === fact?.variable
            if (statement.op !== Op.Jump && !isKnown) return place
            const jumps = !test || test.truth === fact!.truth
            place = skipLabels(jumps ? places.get(statement.target!)! : place + 1)
        }
        return start
    }

    function labelAt(place: number): Node {
        if (body[place - 1]?.op === Op.Label) return body[place - 1]
        if (!newLabels.has(place)) newLabels.set(place, newNode(Op.Label, body[place].origin))
        return newLabels.get(place)!
    }

    // Nothing is changed until all is decided, so that no rewrite relies on what another removes.
    const edits: [Node, Node][] = []
    body.forEach((statement, i) => {
        if (statement.op !== Op.Jump && statement.op !== Op.JumpUnless) return
        const start = skipLabels(places.get(statement.target!)!)
        const isPlain = statement.op === Op.Jump
        const end = follow(start, isPlain ? factAfter(body[i - 1]) : factOf(statement))
        const isReturn = body[end].op === Op.Return && sizeOf([body[end]]) <= SHORT_RETURN
        if (isPlain && isReturn) edits.push([statement, copyOf(body[end])])
        else if (labelAt(end) !== statement.target)
            edits.push([statement, { ...statement, target: labelAt(end) }])
    })
    for (const [statement, other] of edits) replace(statement, other)
    if (newLabels.size > 0)
        func.body = body.flatMap((it, i) => (newLabels.has(i) ? [newLabels.get(i)!, it] : it))
    return edits.length > 0
}
