// Turns the compiler's bytecode into trees.
import type { Source } from "../sourcelines"
import { FunctionByte, Section, sectionOf } from "./image"
import {
    argumentCount,
    hasOperand,
    isJump,
    isStatement,
    LONG_OPERAND,
    Op,
    SHORT_INTEGERS,
} from "./opcodes"
import { type Func, newNode, newVariable, type Node, type Origin } from "./program"
import { RESULT, type Variable, walk } from "./program"

/** What the compiler writes beside the bytecode. */
export interface CompilerInfo {
    functions: { name: string }[]
    /** Triples of a source position, a length and an address. Positions and addresses are deltas. */
    srcmap: number[]
    sources: Source[]
}

/** Returns what tells each address's origin. Addresses must be asked for in rising order. */
function followSourceMap({ srcmap }: CompilerInfo): (address: number, name: string) => Origin {
    let next = 0
    let start = 0
    let position = 0
    let origin: Origin | undefined
    return (address, functionName) => {
        for (; next < srcmap.length && start + srcmap[next + 2] <= address; next += 3) {
            position += srcmap[next]
            start += srcmap[next + 2]
        }
        if (origin?.position !== position || origin.functionName !== functionName)
            origin = { functionName, position }
        return origin
    }
}

function readBody(
    image: Buffer,
    start: number,
    end: number,
    originAt: (address: number) => Origin,
): Node[] {
    const statements = new Map<number, Node>()
    const labels = new Map<number, Node>()
    const stack: Node[] = []
    let at = start

    function readOperand(): number {
        const first = image[at++]
        if (first < LONG_OPERAND) return first
        const length = (first & 3) + 1
        const size = image.readUIntBE(at, length)
        at += length
        return ((first & 4) === 0 ? size : -size) | 0
    }

    // Zeros pad a function.
    for (let statementAt = start; at < end && image[at] !== 0;) {
        const address = at
        const byte = image[at++]
        const origin = originAt(address)
        if (byte >= SHORT_INTEGERS.bias + SHORT_INTEGERS.least) {
            stack.push(newNode(Op.Integer, origin, [], byte - SHORT_INTEGERS.bias))
            continue
        }
        const args = stack.splice(stack.length - argumentCount(byte))
        const node = newNode(byte, origin, args, hasOperand(byte) ? readOperand() : 0)
        if (isJump(node.op)) {
            node.target = labels.get(address + node.operand) ?? newNode(Op.Label, origin)
            labels.set(address + node.operand, node.target)
        }
        if (isStatement(node.op)) {
            statements.set(statementAt, node)
            statementAt = at
        } else stack.push(node)
    }
    const body: Node[] = []
    for (const address of [...statements.keys(), at]) {
        const [label, statement] = [labels.get(address), statements.get(address)]
        if (label) body.push(label)
        if (statement) body.push(statement)
    }
    return body
}

/** Puts variables and functions in place of the numbers of slots, globals and functions. */
function resolveNumbers(functions: Func[], slots: Map<Func, Variable[]>): void {
    const globals: Variable[] = []

    function variableOf(node: Node, func: Func): Variable | undefined {
        switch (node.op) {
            case Op.LoadResult:
            case Op.StoreResult:
                return RESULT
            case Op.LoadGlobal:
            case Op.StoreGlobal:
                return (globals[node.operand] ??= newVariable(functions[0], true))
            case Op.LoadLocal:
            case Op.StoreLocal:
                return slots.get(func)![node.operand]
            case Op.LoadClosure:
            case Op.StoreClosure: {
                let owner = func
                for (let levels = node.args.shift()!.operand; levels > 0; levels--)
                    owner = owner.parent!
                return slots.get(owner)![node.operand]
            }
            default:
                return undefined
        }
    }

    // A function is met after its parent. Any that is never met cannot run.
    const met = new Set([functions[0]])
    for (const func of met) {
        const resolve = (node: Node): void => {
            node.variable = variableOf(node, func)
            if (node.variable) node.op = isStatement(node.op) ? Op.Store : Op.Load
            else if (node.op === Op.MakeClosure || node.op === Op.StaticFunction) {
                node.func = functions[node.operand]
                if (node.op === Op.MakeClosure) node.func.parent = func
                node.op = Op.Function
                met.add(node.func)
            } else return
            node.operand = 0
        }
        for (const statement of func.body) walk(statement, resolve)
    }
}

/** Returns the program's `main`, from which all else is reached. */
export function readProgram(image: Buffer, info: CompilerInfo): Func {
    const table = sectionOf(image, Section.Functions)
    const originOf = followSourceMap(info)
    const slots = new Map<Func, Variable[]>()
    const functions = info.functions.map(({ name }, index) => {
        const entry = table.subarray(index * FunctionByte.Count)
        const start = entry.readUInt32LE(FunctionByte.Start)
        const end = start + entry.readUInt32LE(FunctionByte.Length)
        const func: Func = {
            name: entry.readUInt16LE(FunctionByte.Name),
            flags: entry[FunctionByte.Flags],
            tryDepth: entry[FunctionByte.TryDepth],
            parameters: [],
            parent: undefined,
            body: readBody(image, start, end, address => originOf(address, name)),
        }
        const length = entry.readUInt16LE(FunctionByte.Slots)
        const variables = Array.from({ length }, () => newVariable(func))
        func.parameters = variables.slice(0, entry[FunctionByte.Parameters])
        slots.set(func, variables)
        return func
    })
    resolveNumbers(functions, slots)
    // `main` has only one frame, so its closures need none: what they share with it is global.
    for (const func of functions) if (func.parent === functions[0]) func.parent = undefined
    return functions[0]
}
