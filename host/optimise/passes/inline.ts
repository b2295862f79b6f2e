// Puts a function's body in place of its call, if it is small or has only that one.
// Safe when it has no `this`, rest parameter or `try`, and its variables start afresh each time.
// A function that makes closures needs a frame for each call, so it goes only into `main`, and only
// if it runs once. Its variables are then globals, and its closures plain functions.
import { isInLoop, isLive, jumpsOf, livenessOf } from "../flow"
import { isCall, Op } from "../opcodes"
import {
    canThrow,
    copyOf,
    type Func,
    jump,
    newNode,
    newVariable,
    type Node,
    type Origin,
} from "../program"
import { RESULT, sizeOf, store, type Variable, walk } from "../program"
import type { Survey, Use } from "../survey"

/** In instructions. A call takes as long as about ten of them. */
const SMALL = 16

const isCalled = ({ node, parent }: Use): boolean =>
    parent !== undefined && isCall(parent.op) && parent.args[0] === node

function memoised<K, V>(make: (key: K) => V): (key: K) => V {
    const made = new Map<K, V>()
    return key => made.get(key) ?? made.set(key, make(key)).get(key)!
}

/** The statements that do what `call` does. `rename` gives the callee's variables a place in the caller. */
function expand(call: Node, callee: Func, rename: (variable: Variable) => Variable): Node[] {
    const { origin } = call
    const nothing = (): Node => newNode(Op.Undefined, origin)
    const end = newNode(Op.Label, origin)
    const labelFor = memoised((_: Node) => newNode(Op.Label, origin))
    const originFor = memoised((inner: Origin): Origin => ({
        ...inner,
        call: inner.call ? originFor(inner.call) : origin,
    }))

    const args = call.args.slice(1)
    const statements = callee.parameters.map((it, i) => store(rename(it), args[i] ?? nothing()))
    const liveness = livenessOf(callee.body)
    for (const variable of liveness.bits.keys()) {
        const isReadUnset = isLive(liveness, liveness.atEntry, variable)
        if (isReadUnset && !callee.parameters.includes(variable))
            statements.push(store(rename(variable), nothing()))
    }
    for (const original of callee.body) {
        const statement = original.op === Op.Label ? labelFor(original) : copyOf(original)
        walk(statement, node => {
            node.origin = originFor(node.origin)
            if (node.target) node.target = labelFor(node.target)
            if (node.variable?.owner === callee) node.variable = rename(node.variable)
        })
        if (statement.op !== Op.Return) statements.push(statement)
        else statements.push(store(RESULT, statement.args[0]), jump(end, origin))
    }
    return [...statements, end]
}

/** The calls that are to be inlined, by their callers. */
function chooseCalls(
    { main, mentions }: Survey,
    makesClosures: Set<Func | undefined>,
): Map<Func, Set<Node>> {
    const mainJumps = jumpsOf(main.body)
    const calls = new Map<Func, Set<Node>>()
    for (const [func, uses] of mentions) {
        if (func.flags !== 0 || func.tryDepth > 0 || uses.some(use => use.func === func)) continue
        if (uses.length > 1 && (makesClosures.has(func) || sizeOf(func.body) > SMALL)) continue
        for (const { func: caller, index, parent } of uses.filter(isCalled)) {
            const runsOnce = caller === main && !isInLoop(mainJumps, index)
            const spareMayThrow = parent!.args.slice(1 + func.parameters.length).some(canThrow)
            if (spareMayThrow || (makesClosures.has(func) && !runsOnce)) continue
            calls.set(caller, (calls.get(caller) ?? new Set<Node>()).add(parent!))
        }
    }
    return calls
}

export function inlineCalls(survey: Survey): Set<Func> {
    const functions = [...survey.mentions.keys()]
    const makesClosures = new Set(functions.map(func => func.parent))
    const calls = chooseCalls(survey, makesClosures)
    const changed = new Set<Func>()

    function inline(call: Node, caller: Func): Node[] {
        const callee = call.args[0].func!
        // One that has just grown is measured again first.
        if (changed.has(callee) && survey.mentions.get(callee)!.length > 1) return [call]
        changed.add(caller)
        if (!makesClosures.has(callee))
            return expand(
                call,
                callee,
                memoised(() => newVariable(caller)),
            )
        for (const func of functions) if (func.parent === callee) func.parent = undefined
        // Its closures go on using the very same variables.
        for (const variable of survey.variables.keys())
            if (variable.owner === callee) variable.owner = caller
        return expand(call, callee, variable => Object.assign(variable, { owner: caller }))
    }

    // Callees come before their callers in this order, so a chain of calls goes in one sweep.
    for (const caller of functions.reverse()) {
        const chosen = calls.get(caller)
        if (chosen)
            caller.body = caller.body.flatMap(it => (chosen.has(it) ? inline(it, caller) : it))
    }
    return changed
}
