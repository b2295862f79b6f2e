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

/** Also brings each variable's `isShared` up to date. */
export function surveyOf(main: Func): Survey {
    const mentions: Survey["mentions"] = new Map([[main, []]])
    const variables: Survey["variables"] = new Map()
    for (const func of mentions.keys()) {
        for (const parameter of func.parameters) parameter.isShared = isAlwaysShared(parameter)
        let index = 0
        const note = (node: Node, parent?: Node): void => {
            const { variable } = node
            if (node.func) {
                if (!mentions.has(node.func)) mentions.set(node.func, [])
                mentions.get(node.func)!.push({ func, index, node, parent })
            } else if (variable && variable !== RESULT) {
                let uses = variables.get(variable)
                if (!uses) {
                    uses = { loads: [], stores: [] }
                    variables.set(variable, uses)
                    variable.isShared = isAlwaysShared(variable)
                }
                if (variable.owner !== func) variable.isShared = true
                const list = node.op === Op.Load ? uses.loads : uses.stores
                list.push({ func, index, node, parent })
            }
        }
        for (; index < func.body.length; index++) walk(func.body[index], note)
    }
    return { main, mentions, variables }
}
