// Where each variable and each function is used, in the whole program.
import { Op } from "./opcodes"
import { type Func, FunctionFlag, type Node, RESULT, type Variable, walk } from "./program"

export interface Use {
    readonly func: Func
    /** The place of its statement in that function. */
    readonly index: number
    readonly node: Node
    readonly parent: Node | undefined
}

export interface Survey {
    readonly main: Func
    /** Every function that can run, `main` first, with the nodes that name it. */
    readonly mentions: Map<Func, Use[]>
    readonly variables: Map<Variable, { readonly loads: Use[]; readonly stores: Use[] }>
}

/** A handler may look at any variable at any time, and a constructor returns `this` unasked. */
function isAlwaysShared(variable: Variable): boolean {
    const { flags, tryDepth, parameters } = variable.owner!
    const isThis = (flags & FunctionFlag.IsConstructor) !== 0 && variable === parameters[0]
    return variable.isGlobal || tryDepth > 0 || isThis
}

/** A function's uses of variables and of other functions. */
function usesIn(func: Func): Use[] {
    const uses: Use[] = []
    let index = 0
    const note = (node: Node, parent?: Node): void => {
        if (node.func || (node.variable && node.variable !== RESULT))
            uses.push({ func, index, node, parent })
    }
    for (; index < func.body.length; index++) walk(func.body[index], note)
    return uses
}

/**
 * Also brings each variable's `isShared` up to date. `known` keeps each function's uses for the next
 * survey, so a function that changes must be taken out of it.
 */
export function surveyOf(main: Func, known = new Map<Func, Use[]>()): Survey {
    const mentions: Survey["mentions"] = new Map([[main, []]])
    const variables: Survey["variables"] = new Map()

    function noteVariable(variable: Variable, use: Use): void {
        let uses = variables.get(variable)
        if (!uses) {
            uses = { loads: [], stores: [] }
            variables.set(variable, uses)
            variable.isShared = isAlwaysShared(variable)
        }
        if (variable.owner !== use.func) variable.isShared = true
        if (use.node.op === Op.Load) uses.loads.push(use)
        else uses.stores.push(use)
    }

    for (const func of mentions.keys()) {
        for (const parameter of func.parameters) parameter.isShared = isAlwaysShared(parameter)
        if (!known.has(func)) known.set(func, usesIn(func))
        for (const use of known.get(func)!) {
            const { func: named, variable } = use.node
            if (!named) noteVariable(variable!, use)
            else if (mentions.has(named)) mentions.get(named)!.push(use)
            else mentions.set(named, [use])
        }
    }
    return { main, mentions, variables }
}
