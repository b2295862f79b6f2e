// Drops what cannot be reached, and orders the rest so that fewer jumps are needed.
// Safe as every way through the function runs the same statements in the same order.
import { labelPlaces } from "../flow"
import { isFinal, Op } from "../opcodes"
import { type Func, newNode, type Node } from "../program"

function reachable(body: Node[]): Node[] {
    const places = labelPlaces(body)
    const isReached = new Uint8Array(body.length)
    const starts = [0]
    for (const start of starts) {
        for (let i = start; i < body.length && !isReached[i]; i++) {
            isReached[i] = 1
            if (body[i].target) starts.push(places.get(body[i].target!)!)
            if (isFinal(body[i].op)) break
        }
    }
    const reached = body.filter((_, i) => isReached[i])
    const targets = new Set(reached.map(statement => statement.target))
    return reached.filter(statement => statement.op !== Op.Label || targets.has(statement))
}

/** The compiler sets up classes at the end of `main`, with a jump there and a jump back. */
function straighten(body: Node[]): Node[] {
    const from = body.findIndex(({ op }) => op === Op.Jump)
    const start = body.indexOf(body[from]?.target as Node)
    const isDetour = start > from + 1 && body.at(-1)!.target === body[from + 1]
    if (!isDetour || !isFinal(body[start - 1].op) || !isFinal(body.at(-1)!.op)) return body
    return [...body.slice(0, from + 1), ...body.slice(start), ...body.slice(from + 1, start)]
}

export function tidyLayout(func: Func): boolean {
    const before = func.body.length
    const body = straighten(reachable(func.body))
    const kept: Node[] = []

    function isLabelAt(label: Node | undefined, place: number): boolean {
        for (; body[place]?.op === Op.Label; place++) if (body[place] === label) return true
        return false
    }

    for (let i = 0; i < body.length; i++) {
        const statement = body[i]
        const { op, args, target, origin } = statement
        if (op === Op.Jump && isLabelAt(target, i + 1)) continue
        kept.push(statement)
        // A jump over a jump becomes one, with the opposite condition.
        if (op === Op.JumpUnless && body[i + 1].op === Op.Jump && isLabelAt(target, i + 2)) {
            statement.args = [newNode(Op.Not, origin, args)]
            statement.target = body[++i].target
        }
    }
    func.body = kept
    return kept.length !== before
}
