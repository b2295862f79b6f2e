// Finds the variables that are set in one place, and cannot be read before that.
import { type Edge, isInLoop, jumpsOf, reachOf } from "./flow"
import { Op } from "./opcodes"
import { type Func, RESULT, type Variable } from "./program"
import type { Survey, Use } from "./survey"

export interface Settled {
    /** A variable's one store, if that is in its owner and comes before every load. */
    storeOf(variable: Variable): Use | undefined
    /** Whether every load of a variable, in one frame of its owner, gives the same value. */
    isFixed(variable: Variable): boolean
    /** Whether a variable is set only once, and to a new `{}`. */
    holdsNewObject(variable: Variable): boolean
}

export function findSettled({ variables, mentions }: Survey): Settled {
    const jumps = new Map<Func, Edge[]>()
    const stores = new Map<Variable, Use | undefined>()

    function jumpsIn(func: Func): Edge[] {
        if (!jumps.has(func)) jumps.set(func, jumpsOf(func.body))
        return jumps.get(func)!
    }

    function onlyStore(variable: Variable): Use | undefined {
        const all = variables.get(variable)?.stores
        if (all?.length !== 1 || all[0].func !== variable.owner) return undefined
        return variable.owner.parameters.includes(variable) ? undefined : all[0]
    }

    function holdsNewObject(variable: Variable): boolean {
        const store = onlyStore(variable)
        const isResult = store?.node.args[0].variable === RESULT
        return isResult && store.func.body[store.index - 1].op === Op.AllocMap
    }

    /** If a use only puts its value away, or fills an object, the variable that then leads to it. */
    function keeperOf({ node, parent }: Use): Variable | undefined {
        if (parent?.op === Op.Store && parent.variable !== RESULT) return parent.variable
        if (parent?.op !== Op.IndexSet || node === parent.args[1]) return undefined
        const object = parent.args[0].variable
        return object && holdsNewObject(object) ? object : undefined
    }

    /**
     * A load in another function cannot run until the owner has named that function, or one that
     * leads to it. So this follows each load back to the owner's own statements.
     */
    function comesFirst(store: Use, loads: Use[]): boolean {
        const end = reachOf(jumpsIn(store.func), store.index)
        const isLater = ({ index }: Use): boolean => store.index < index && index < end
        const followed = new Set<Func | Variable>([store.node.variable!])
        const leads = [...loads]
        for (const use of leads) {
            if (use.func !== store.func) {
                if (!followed.has(use.func)) leads.push(...mentions.get(use.func)!)
                followed.add(use.func)
            } else if (!isLater(use)) {
                const keeper = loads.includes(use) ? undefined : keeperOf(use)
                if (keeper?.owner !== store.func) return false
                if (!followed.has(keeper)) leads.push(...variables.get(keeper)!.loads)
                followed.add(keeper)
            }
        }
        return true
    }

    function storeOf(variable: Variable): Use | undefined {
        if (!stores.has(variable)) {
            const store = onlyStore(variable)
            const isFirst = store && comesFirst(store, variables.get(variable)!.loads)
            stores.set(variable, isFirst ? store : undefined)
        }
        return stores.get(variable)
    }

    function isFixed(variable: Variable): boolean {
        if (variables.get(variable)?.stores.length === 0) return true
        const store = storeOf(variable)
        return store !== undefined && !isInLoop(jumpsIn(store.func), store.index)
    }

    return { storeOf, isFixed, holdsNewObject }
}
