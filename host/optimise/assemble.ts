// Turns a function's trees into bytes, with the shortest jumps that reach.
import { hasOperand, LONG_OPERAND, Op, SHORT_INTEGERS } from "./opcodes"
import { type Node, type Origin, walk } from "./program"

function operandBytes(value: number): number[] {
    if (value >= 0 && value < LONG_OPERAND) return [value]
    const bytes: number[] = []
    for (let rest = Math.abs(value); rest > 0; rest >>>= 8) bytes.unshift(rest & 0xff)
    return [LONG_OPERAND | (value < 0 ? 4 : 0) | (bytes.length - 1), ...bytes]
}

function bytesOf({ op, operand }: Node): number[] {
    if (op === Op.Label) return []
    if (op === Op.Integer && operand >= SHORT_INTEGERS.least && operand <= SHORT_INTEGERS.most)
        return [operand + SHORT_INTEGERS.bias]
    return hasOperand(op) ? [op, ...operandBytes(operand)] : [op]
}

export interface Assembled {
    readonly code: Buffer
    /** Each offset at which the origin changes. */
    readonly origins: [number, Origin][]
}

/** `body` may hold only the VM's own instructions, and labels. */
export function assemble(body: Node[]): Assembled {
    const nodes: Node[] = []
    for (const statement of body) walk(statement, node => nodes.push(node))
    const places = new Map(nodes.flatMap((node, i) => (node.op === Op.Label ? [[node, i]] : [])))
    const bytes = nodes.map(node => (node.target ? [node.op, 0] : bytesOf(node)))
    const offsets = [0]
    // Jumps start short. One that grows may put another out of reach.
    for (let hasGrown = true; hasGrown;) {
        hasGrown = false
        bytes.forEach(({ length }, i) => (offsets[i + 1] = offsets[i] + length))
        nodes.forEach((node, i) => {
            if (!node.target) return
            const { length } = bytes[i]
            node.operand = offsets[places.get(node.target)!] - offsets[i]
            bytes[i] = bytesOf(node)
            hasGrown ||= bytes[i].length !== length
        })
    }
    const origins: Assembled["origins"] = []
    nodes.forEach(({ origin }, i) => {
        if (bytes[i].length > 0 && origin !== origins.at(-1)?.[1])
            origins.push([offsets[i], origin])
    })
    return { code: Buffer.from(bytes.flat()), origins }
}
