// An object that is only ever used as `object.field` becomes a variable for each field. That spares
// the search for the name, and lets a method be called directly or inlined.
// Safe when the object is in one fixed variable, and is never passed on or used as `this`.
import { isCall, isField, Op } from "../opcodes"
import { type Func, FunctionFlag, load, newNode, newVariable, type Node } from "../program"
import { replace, store, type Variable } from "../program"
import { findSettled } from "../settled"
import type { Survey, Use } from "../survey"

const FIELD_OF_STRING = new Map([
    [Op.BuiltinString, Op.BuiltinField],
    [Op.AsciiString, Op.AsciiField],
    [Op.Utf8String, Op.Utf8Field],
])

/** The field that a use of an object reads or writes, if that is all that it does. */
function fieldOf({ node, parent }: Use): string | undefined {
    if (parent && isField(parent.op)) return `${parent.op}:${parent.operand}`
    if (parent?.op !== Op.IndexSet || parent.args[0] !== node) return undefined
    const [, key, value] = parent.args
    const op = FIELD_OF_STRING.get(key.op)
    return op === undefined || needsThis(value) ? undefined : `${op}:${key.operand}`
}

const needsThis = ({ func }: Node): boolean => ((func?.flags ?? 0) & FunctionFlag.NeedsThis) !== 0

/** Reading a field binds a function to the object, which matters only if the function has a `this`. */
function mayReachAField({ node, parent }: Use): boolean {
    if (!needsThis(node) || !parent) return false
    if (isCall(parent.op)) return parent.args[0] !== node
    if (parent.op === Op.IndexSet) return !FIELD_OF_STRING.has(parent.args[1].op)
    return parent.op === Op.Store || parent.op === Op.Return
}

export function splitObjects(survey: Survey): Set<Func> {
    const changed = new Set<Func>()
    for (const mentions of survey.mentions.values())
        if (mentions.some(mayReachAField)) return changed

    const settled = findSettled(survey)
    const objects = [...survey.variables].filter(
        ([variable, { loads }]) =>
            settled.holdsNewObject(variable) &&
            loads.every(fieldOf) &&
            hasEveryField(loads) &&
            settled.isFixed(variable),
    )
    for (const [{ owner, isGlobal }, { loads, stores }] of objects) {
        const fields = new Map<string | undefined, Variable>()
        for (const use of loads) {
            const name = fieldOf(use)
            if (!fields.has(name)) fields.set(name, newVariable(owner!, isGlobal))
            const [field, access] = [fields.get(name)!, use.parent!]
            const { op, args, origin } = access
            replace(access, isField(op) ? load(field, origin) : store(field, args[2], origin))
            changed.add(use.func)
        }
        const [{ func, index }] = stores
        for (const statement of func.body.slice(index - 1, index + 1))
            replace(statement, newNode(Op.Label, statement.origin))
        changed.add(func)
    }
    return changed
}

/** A field that is never written would be looked for in `Object.prototype`. */
function hasEveryField(uses: Use[]): boolean {
    const written = new Set(uses.filter(use => use.parent!.op === Op.IndexSet).map(fieldOf))
    return uses.every(use => written.has(fieldOf(use)))
}
