// The image's strings and buffers. Those that are no longer used go, and the most used get the
// low numbers, which take one byte.
import { padded, Section, sectionOf, SPEC_COUNT_AT } from "./image"
import { Op } from "./opcodes"
import { type Func, type Node, type Origin, walk } from "./program"

/** Outside the code, a string's number has its table in the top two bits. */
enum Table {
    Buffers,
    Builtin,
    Ascii,
    Utf8,
}
const TABLE_SHIFT = 14
const INDEX_MASK = (1 << TABLE_SHIFT) - 1

const TABLE_OF: Partial<Record<Op, Table>> = {
    [Op.Buffer]: Table.Buffers,
    [Op.AsciiString]: Table.Ascii,
    [Op.AsciiField]: Table.Ascii,
    [Op.Utf8String]: Table.Utf8,
    [Op.Utf8Field]: Table.Utf8,
}

/** Where the service specifications hold the name of a service, a packet or a field. */
function namesIn(specs: Buffer, count: number): Set<number> {
    const [SPEC_BYTES, PACKET_BYTES, FIELD_BYTES, HAS_FIELDS] = [16, 8, 4, 1]
    const places = new Set<number>()
    for (let spec = 0; spec < count * SPEC_BYTES; spec += SPEC_BYTES) {
        places.add(spec)
        for (let i = 0; i < specs.readUInt16LE(spec + 8); i++) {
            const packet = 4 * specs.readUInt16LE(spec + 10) + i * PACKET_BYTES
            places.add(packet)
            if ((specs.readUInt16LE(packet + 4) & HAS_FIELDS) === 0) continue
            const first = 4 * specs.readUInt16LE(packet + 6)
            for (let at = first; specs.readUInt16LE(at) !== 0; at += FIELD_BYTES) places.add(at)
        }
    }
    return places
}

/** A string or a buffer as it is stored. */
function bytesOf(image: Buffer, table: Table, index: number): Buffer {
    const data = sectionOf(image, Section.StringData)
    if (table === Table.Ascii) {
        const start = sectionOf(image, Section.AsciiStrings).readUInt16LE(2 * index)
        return data.subarray(start, data.indexOf(0, start) + 1)
    }
    if (table === Table.Utf8) {
        // It is its size, its length, the place of every 16th character, its bytes and a zero.
        const rest = data.subarray(sectionOf(image, Section.Utf8Strings).readUInt32LE(4 * index))
        return rest.subarray(0, 5 + rest.readUInt16LE(0) + 2 * (rest.readUInt16LE(2) >> 4))
    }
    const entry = sectionOf(image, Section.Buffers).subarray(8 * index)
    return data.subarray(entry.readUInt32LE(0)).subarray(0, entry.readUInt32LE(4))
}

/** The size of each string and buffer, with the origin of one of its uses. */
export function weighStrings(image: Buffer, functions: Func[]): [Origin, number][] {
    const weights = new Map<number, [Origin, number]>()
    forEachString(functions, ({ operand, origin }, table) =>
        weights.set((table << TABLE_SHIFT) | operand, [
            origin,
            bytesOf(image, table, operand).length,
        ]),
    )
    return [...weights.values()]
}

function forEachString(functions: Func[], visit: (node: Node, table: Table) => void): void {
    const check = (node: Node): void => {
        const table = TABLE_OF[node.op]
        if (table !== undefined) visit(node, table)
    }
    for (const { body } of functions) for (const statement of body) walk(statement, check)
}

/** The four sections that hold these strings, which are given in their new order. */
function writeTables(image: Buffer, order: number[][]): Partial<Record<Section, Buffer>> {
    const parts: Buffer[] = []
    let length = 0
    function append(bytes: Buffer, alignment: number): number {
        const start = Math.ceil(length / alignment) * alignment
        parts.push(Buffer.alloc(start - length), bytes)
        length = start + bytes.length
        return start
    }

    const inOrder = (table: Table): Buffer[] => order[table].map(it => bytesOf(image, table, it))
    const ascii = inOrder(Table.Ascii).map(bytes => append(bytes, 1))
    const utf8 = inOrder(Table.Utf8).map(bytes => append(bytes, 2))
    const buffers = inOrder(Table.Buffers).flatMap(bytes => [append(bytes, 4), bytes.length])
    return {
        [Section.AsciiStrings]: Buffer.from(Uint16Array.from(ascii).buffer),
        [Section.Utf8Strings]: Buffer.from(Uint32Array.from(utf8).buffer),
        [Section.Buffers]: Buffer.from(Uint32Array.from(buffers).buffer),
        [Section.StringData]: padded(Buffer.concat([...parts, Buffer.alloc(1)]), 4),
    }
}

/** Renumbers the strings in `functions`, and returns the sections that go with that. */
export function packStrings(image: Buffer, functions: Func[]): Partial<Record<Section, Buffer>> {
    const specs = Buffer.from(sectionOf(image, Section.ServiceSpecs))
    const specNames = [...namesIn(specs, image.readUInt16LE(SPEC_COUNT_AT))]
    /** For each string, a way to renumber each use of it. */
    const uses = new Map<number, ((index: number) => void)[]>()
    function note(string: number, renumber: (index: number) => void): void {
        if (!uses.has(string)) uses.set(string, [])
        uses.get(string)!.push(renumber)
    }

    forEachString(functions, (node, table) =>
        note((table << TABLE_SHIFT) | node.operand, index => (node.operand = index)),
    )
    for (const func of functions)
        note(func.name, index => (func.name = (func.name & ~INDEX_MASK) | index))
    for (const at of specNames) {
        const name = specs.readUInt16LE(at)
        note(name, index => specs.writeUInt16LE((name & ~INDEX_MASK) | index, at))
    }

    const order: number[][] = [[], [], [], []]
    for (const [string, list] of [...uses].sort((a, b) => b[1].length - a[1].length)) {
        const table: Table = string >> TABLE_SHIFT
        if (table === Table.Builtin) continue
        for (const renumber of list) renumber(order[table].length)
        order[table].push(string & INDEX_MASK)
    }
    return { ...writeTables(image, order), [Section.ServiceSpecs]: specs }
}
