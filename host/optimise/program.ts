// A program as the passes see it. A function is a list of statements, and each is a tree.
import { isHarmless, Op } from "./opcodes"

/** The piece of source that a node was made from. */
export interface Origin {
    readonly functionName: string
    /** As the compiler counts: in all the source files, one after the other. */
    readonly position: number
    /** For inlined code, the call that it has replaced. */
    readonly call?: Origin
}

export interface Variable {
    /** The function in whose frame it is. A module's variables belong to `main`. */
    owner: Func | undefined
    /** It is a module's, so its value must outlive `main`. */
    isGlobal: boolean
    /** More than its owner's ordinary flow can see it, so any call may read or change it. */
    isShared: boolean
}

export interface Node {
    op: Op
    args: Node[]
    origin: Origin
    /** An integer's value, or an index into one of the image's tables. */
    operand: number
    /** For `Load` and `Store`. */
    variable: Variable | undefined
    /** For `Function`. */
    func: Func | undefined
    /** For a jump: a `Label`. */
    target: Node | undefined
}

export enum FunctionFlag {
    NeedsThis = 1,
    IsConstructor = 2,
}

export interface Func {
    /** The number of a string. */
    name: number
    readonly flags: number
    readonly tryDepth: number
    parameters: Variable[]
    /** For a closure, the function in whose frame it is made. */
    parent: Func | undefined
    body: Node[]
}

/** The VM's register for the result of a call or an allocation. */
export const RESULT: Variable = { owner: undefined, isGlobal: false, isShared: false }

export function newVariable(owner: Func, isGlobal = false): Variable {
    return { owner, isGlobal, isShared: isGlobal }
}

export function newNode(op: Op, origin: Origin, args: Node[] = [], operand = 0): Node {
    return { op, args, origin, operand, variable: undefined, func: undefined, target: undefined }
}

export function load(variable: Variable, origin: Origin): Node {
    const node = newNode(Op.Load, origin)
    node.variable = variable
    return node
}

export function store(variable: Variable, value: Node, origin = value.origin): Node {
    const node = newNode(Op.Store, origin, [value])
    node.variable = variable
    return node
}

export function jump(target: Node, origin: Origin): Node {
    const node = newNode(Op.Jump, origin)
    node.target = target
    return node
}

export function copyOf(node: Node, origin = node.origin): Node {
    const args = node.args.map(arg => copyOf(arg))
    const copy = newNode(node.op, origin, args, node.operand)
    copy.variable = node.variable
    copy.func = node.func
    copy.target = node.target
    return copy
}

/** Turns a node into another, wherever it stands. */
export function replace(node: Node, other: Node): void {
    node.op = other.op
    node.args = other.args
    node.origin = other.origin
    node.operand = other.operand
    node.variable = other.variable
    node.func = other.func
    node.target = other.target
}

/** Visits a tree in the order in which the VM runs it. */
export function walk(node: Node, visit: (node: Node, parent?: Node) => void, parent?: Node): void {
    for (let i = 0; i < node.args.length; i++) walk(node.args[i], visit, node)
    visit(node, parent)
}

export const canThrow = (node: Node): boolean => !isHarmless(node.op) || node.args.some(canThrow)

/** The number of instructions. */
export function sizeOf(nodes: Node[]): number {
    let size = 0
    for (const node of nodes) if (node.op !== Op.Label) size += 1 + sizeOf(node.args)
    return size
}
