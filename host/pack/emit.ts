// Writes values as DeviceScript source.

/** A mistake in a data file. Its message says what to change. */
export class DataError extends Error {}

const enums = new WeakSet<object>()

/** Marks an object of numbers, so that it is packed as an enum. */
export function asEnum<Members extends Record<string, number>>(members: Members): Members {
    enums.add(members)
    return members
}

/** An enum whose members count up from `first`. */
export function enumOf<Name extends string>(
    names: readonly Name[],
    first = 0,
): Record<Name, number> {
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
    const misfit = bytes.find(byte => byte !== (byte & 0xff))
    if (misfit !== undefined) throw new DataError(`A table holds ${misfit}, which is not a byte.`)
    return [Uint8Array.from(bytes), enumOf([...columns, "Count"])]
}

function literal(value: unknown): string {
    if (ArrayBuffer.isView(value))
        return `hex\`${Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString("hex")}\``
    if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`
    if (typeof value !== "object" || value === null) return JSON.stringify(value)
    const members = Object.entries(value).map(([name, inner]) => `${name}: ${literal(inner)}`)
    return `{ ${members.join(", ")} }`
}

export function moduleSource(from: string, exports: Record<string, unknown>): string {
    const statements = Object.entries(exports).map(([name, value]) => {
        if (!enums.has(value as object)) return `export const ${name} = ${literal(value)}`
        const members = Object.entries(value as object).map(([key, n]) => `${key} = ${n as number}`)
        return `export enum ${name} { ${members.join(", ")} }`
    })
    return `// Written by the build from ${from}. Change that, not this.\n${statements.join("\n")}\n`
}
