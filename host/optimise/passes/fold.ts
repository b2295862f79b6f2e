// Works out what is constant, and takes needless steps out of expressions.
// Safe as it computes only with 32-bit integers, on which the VM agrees with JavaScript.
import { isConstant, Op } from "../opcodes"
import { type Func, jump, newNode, type Node, replace, walk } from "../program"

const ON_INTEGERS: Partial<Record<Op, (a: number, b: number) => number | boolean>> = {
    [Op.Add]: (a, b) => a + b,
    [Op.Subtract]: (a, b) => a - b,
    [Op.Multiply]: (a, b) => a * b,
    [Op.And]: (a, b) => a & b,
    [Op.Or]: (a, b) => a | b,
    [Op.Xor]: (a, b) => a ^ b,
    [Op.ShiftLeft]: (a, b) => a << b,
    [Op.ShiftRight]: (a, b) => a >> b,
    [Op.Equal]: (a, b) => a === b,
    [Op.Unequal]: (a, b) => a !== b,
    [Op.Less]: (a, b) => a < b,
    [Op.AtMost]: (a, b) => a <= b,
}

/** `<` has none, as NaN fails every comparison. */
const OPPOSITES: Partial<Record<Op, Op>> = {
    [Op.Equal]: Op.Unequal,
    [Op.Unequal]: Op.Equal,
    [Op.Not]: Op.ToBool,
    [Op.ToBool]: Op.Not,
}

/** Whether a constant counts as true, if that is known. */
export function truthOf({ op, operand }: Node): boolean | undefined {
    if (op === Op.Integer) return operand !== 0
    if (op === Op.True || op === Op.Function) return true
    return op === Op.False || op === Op.Undefined || op === Op.Null ? false : undefined
}

function constantValue({ op, args }: Node): number | boolean | undefined {
    const [a, b] = args
    if (!isConstant(a.op) || (b && !isConstant(b.op))) return undefined
    if (a.op === Op.Integer && b?.op === Op.Integer) return ON_INTEGERS[op]?.(a.operand, b.operand)
    if (op === Op.IsNullish) return a.op === Op.Undefined || a.op === Op.Null
    if (op === Op.IsUndefined) return a.op === Op.Undefined
    if (op === Op.Unequal && b.op === Op.Undefined) return a.op !== Op.Undefined
    const truth = truthOf(a)
    return op === Op.Not && truth !== undefined ? !truth : undefined
}

function simpler(node: Node): Node | undefined {
    const { op, args, origin } = node
    const [a, b] = args
    const value = constantValue(node)
    if (typeof value === "boolean") return newNode(value ? Op.True : Op.False, origin)
    if (value !== undefined && Math.abs(value) < 2 ** 31)
        return newNode(Op.Integer, origin, [], value | 0)
    if (op === Op.Equal && b.op === Op.Undefined) return newNode(Op.IsUndefined, origin, [a])
    const opposite = op === Op.Not ? OPPOSITES[a.op] : undefined
    if (opposite !== undefined) return newNode(opposite, origin, a.args)
    if (op !== Op.JumpUnless) return undefined
    if (a.op === Op.ToBool) return { ...node, args: a.args }
    const truth = truthOf(a)
    if (truth === undefined) return undefined
    return truth ? newNode(Op.Label, origin) : jump(node.target!, origin)
}

export function foldExpressions({ body }: Func): boolean {
    let changed = false
    const fold = (node: Node): void => {
        const other = node.args.length > 0 ? simpler(node) : undefined
        if (!other) return
        replace(node, other)
        changed = true
    }
    for (const statement of body) walk(statement, fold)
    return changed
}
