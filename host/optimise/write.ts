// Turns the trees back into bytecode. Only here is it decided where each variable is kept.
import { assemble } from "./assemble"
import { FunctionByte, GLOBAL_COUNT_AT, HEADER_BYTES, padded, Section } from "./image"
import { withSections } from "./image"
import { Op } from "./opcodes"
import { copyOf, type Func, load, newNode, newVariable, type Node, type Origin } from "./program"
import { replace, store, type Variable, walk } from "./program"
import { assignSlots, IN_RESULT } from "./slots"
import { packStrings, weighStrings } from "./strings"
import { type Survey, surveyOf } from "./survey"

export interface Written {
    readonly bytecode: Buffer
    /** Each function's address. */
    readonly starts: number[]
    /** Each address at which the origin changes, in rising order. */
    readonly origins: [number, Origin][]
    /** The sizes of the strings and buffers, by who uses them. */
    readonly data: [Origin, number][]
}

/** Only a closure's parent can make it, so any other function gets it from a variable there. */
function keepClosures({ mentions }: Survey): void {
    for (const [{ parent }, uses] of mentions) {
        const others = uses.filter(use => use.func !== parent)
        if (!parent || others.length === 0) continue
        const variable = newVariable(parent)
        parent.body.unshift(store(variable, copyOf(others[0].node, parent.body[0].origin)))
        for (const { node } of others) replace(node, load(variable, node.origin))
    }
}

/** Numbers things so that the most used get the numbers that take one byte. */
function numbered<T>(counts: [T, number][]): Map<T, number> {
    return new Map(counts.sort((a, b) => b[1] - a[1]).map(([thing], i) => [thing, i]))
}

function chooseInstructions({ main, mentions, variables }: Survey): {
    functions: Func[]
    slotCounts: number[]
    globalCount: number
} {
    const functions = numbered(
        [...mentions].map(([func, uses]) => [func, func === main ? Infinity : uses.length]),
    )
    const shared = [...variables].filter(([variable]) => variable.isShared)
    const globals = numbered(
        shared
            .filter(([variable]) => variable.owner === main)
            .map(([variable, { loads, stores }]) => [variable, loads.length + stores.length]),
    )
    const slots = new Map<Func, Map<Variable, number>>()
    for (const func of functions.keys()) {
        const own = shared.map(([it]) => it).filter(it => it.owner === func && func !== main)
        slots.set(func, assignSlots(func, own))
    }

    function choose(node: Node, func: Func): void {
        const { variable, origin } = node
        if (node.func) {
            node.op = node.func.parent ? Op.MakeClosure : Op.StaticFunction
            node.operand = functions.get(node.func)!
        }
        if (!variable) return
        const isLoad = node.op === Op.Load
        const owner = variable.owner ?? func
        node.operand = globals.get(variable) ?? slots.get(owner)!.get(variable)!
        if (globals.has(variable)) node.op = isLoad ? Op.LoadGlobal : Op.StoreGlobal
        else if (node.operand === IN_RESULT) node.op = isLoad ? Op.LoadResult : Op.StoreResult
        else if (owner === func) node.op = isLoad ? Op.LoadLocal : Op.StoreLocal
        else {
            let levels = 0
            for (let outer = func; outer !== owner; outer = outer.parent!) levels++
            node.op = isLoad ? Op.LoadClosure : Op.StoreClosure
            node.args.unshift(newNode(Op.Integer, origin, [], levels))
        }
    }

    for (const [func, own] of slots) {
        const isCopyToItself = ({ op, variable, args }: Node): boolean =>
            op === Op.Store &&
            own.has(variable!) &&
            own.get(variable!) === own.get(args[0].variable!)
        func.body = func.body.filter(statement => !isCopyToItself(statement))
        for (const statement of func.body) walk(statement, node => choose(node, func))
    }
    const slotCounts = [...slots.values()].map(own => 1 + Math.max(...own.values()))
    return { functions: [...functions.keys()], slotCounts, globalCount: globals.size }
}

/** `image` is the compiler's, and supplies all that is not code. */
export function writeProgram(main: Func, image: Buffer): Written {
    keepClosures(surveyOf(main))
    const { functions, slotCounts, globalCount } = chooseInstructions(surveyOf(main))
    const data = weighStrings(image, functions)
    const strings = packStrings(image, functions)
    const table = Buffer.alloc(functions.length * FunctionByte.Count)
    const starts: number[] = []
    const origins: Written["origins"] = []
    let start = HEADER_BYTES + table.length
    const codes = functions.map((func, index) => {
        const assembled = assemble(func.body)
        const code = padded(assembled.code, 4)
        const entry = table.subarray(index * FunctionByte.Count)
        entry.writeUInt32LE(start, FunctionByte.Start)
        entry.writeUInt32LE(code.length, FunctionByte.Length)
        entry.writeUInt16LE(slotCounts[index], FunctionByte.Slots)
        entry[FunctionByte.Parameters] = func.parameters.length
        entry[FunctionByte.Flags] = func.flags
        entry.writeUInt16LE(func.name, FunctionByte.Name)
        entry[FunctionByte.TryDepth] = func.tryDepth
        starts.push(start)
        for (const [offset, origin] of assembled.origins) origins.push([start + offset, origin])
        start += code.length
        return code
    })
    const code = Buffer.concat(codes)
    const bytecode = withSections(image, {
        ...strings,
        [Section.Functions]: table,
        [Section.Code]: code,
    })
    bytecode.writeUInt16LE(globalCount, GLOBAL_COUNT_AT)
    return { bytecode, starts, origins, data }
}
