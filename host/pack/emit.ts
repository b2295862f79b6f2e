// Writes values as DeviceScript source.
import { closest } from "fastest-levenshtein"
import { insist, mistake, mistakeAt } from "./mistakes"

const enums = new WeakSet<object>()
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/
/** JavaScript itself asks any object for these. */
const PROBES = ["then", "toJSON"]

export const isEnum = (value: unknown): boolean => enums.has(value as object)

/** Marks an object of numbers, so that it is packed as an enum. Reading a name that it lacks is a mistake. */
export function asEnum<Members extends Record<string, number>>(members: Members): Members {
    const names = Object.keys(members)
    const guarded = new Proxy(members, {
        get(_, name) {
            if (typeof name === "symbol" || name in members || PROBES.includes(name))
                return Reflect.get(members, name) as unknown
            const hint = names.length > 0 ? ` The nearest is ${closest(name, names)}.` : ""
            mistake(`There is nothing named ${name}.${hint}`)
            return 0
        },
    })
    enums.add(guarded)
    return guarded
}

/** An enum whose members count up from `first`. */
export function enumOf<Name extends string>(
    names: readonly Name[],
    first = 0,
): Record<Name, number> {
    names.forEach((name, i) => {
        insist(IDENTIFIER.test(name), `"${name}" is not a name of letters and digits.`, name)
        insist(names.indexOf(name) === i, `${name} is named twice.`, i)
    })
    return asEnum(
        Object.fromEntries(names.map((name, i) => [name, first + i])) as Record<Name, number>,
    )
}

/** Packs rows as a byte for each of `columns`. Returns the bytes, and an enum of the columns with `Count`. */
export function table<Column extends string>(
    columns: readonly Column[],
    rows: Record<Column, number>[],
): [Uint8Array, Record<Column | "Count", number>] {
    const bytes = rows.flatMap(row => columns.map(column => row[column]))
    bytes.forEach((byte, i) => {
        const where = `${columns[i % columns.length]} in row ${1 + Math.floor(i / columns.length)}`
        insist(byte === (byte & 0xff), `${where} must be from 0 to 255, not ${byte}.`)
    })
    return [Uint8Array.from(bytes), enumOf([...columns, "Count"])]
}

/** `refuse` is told of each value that the firmware cannot have. */
function literal(value: unknown, refuse: (what: string) => void): string {
    if (ArrayBuffer.isView(value))
        return `hex\`${Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString("hex")}\``
    if (Array.isArray(value)) return `[${Array.from(value, it => literal(it, refuse)).join(", ")}]`
    if (value === undefined || value === null) return `${value}`
    if (value.constructor === Object) {
        const members = Object.entries(value).map(
            ([name, inner]) =>
                `${IDENTIFIER.test(name) ? name : JSON.stringify(name)}: ${literal(inner, refuse)}`,
        )
        return `{ ${members.join(", ")} }`
    }
    if (typeof value === "number" && !Number.isFinite(value)) refuse(`${value}`)
    else if (["number", "string", "boolean"].includes(typeof value)) return JSON.stringify(value)
    else refuse(`a ${value.constructor.name}`)
    return ""
}

/** An exported function is left out, as it can only be for other data files. */
export function moduleSource(from: string, exports: Record<string, unknown>): string {
    const statements = Object.entries(exports).flatMap(([name, value]) => {
        const refuse = (what: string): void =>
            mistakeAt({ file: from, name }, `${name} holds ${what}, which cannot be packed.`)
        if (typeof value === "function") return []
        if (!isEnum(value)) return `export const ${name} = ${literal(value, refuse)}`
        const members = Object.entries(value as object).map(([key, n]) => `${key} = ${n as number}`)
        return `export enum ${name} { ${members.join(", ")} }`
    })
    return `// Written by the build from ${from}. Change that, not this.\n${statements.join("\n")}\n`
}
