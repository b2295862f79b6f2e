// The layout of a bytecode file: a header, and ten sections in a row.
// @see https://github.com/microsoft/devicescript/blob/main/runtime/devicescript/devs_format.h

export enum Section {
    Functions,
    Code,
    Floats,
    Unused,
    AsciiStrings,
    Utf8Strings,
    Buffers,
    StringData,
    ServiceSpecs,
    Configuration,
    Count,
}

/** Where a field is in a function's entry. */
export enum FunctionByte {
    Start = 0,
    Length = 4,
    Slots = 8,
    Parameters = 10,
    Flags = 11,
    Name = 12,
    TryDepth = 14,
    Count = 16,
}

export const GLOBAL_COUNT_AT = 12
export const SPEC_COUNT_AT = 14
const SECTIONS_AT = 32
export const HEADER_BYTES = SECTIONS_AT + 8 * Section.Count
/** The runtime takes a program in pieces of this size. */
const IMAGE_ALIGNMENT = 32

export function sectionOf(image: Buffer, section: Section): Buffer {
    const start = image.readUInt32LE(SECTIONS_AT + 8 * section)
    return image.subarray(start, start + image.readUInt32LE(SECTIONS_AT + 8 * section + 4))
}

/** The VM's addresses have 16 bits, so this must stay below 65,536. */
export function endOfCode(image: Buffer): number {
    return image.readUInt32LE(SECTIONS_AT + 8 * Section.Floats)
}

export function padded(bytes: Buffer, alignment: number): Buffer {
    return Buffer.concat([bytes], Math.ceil(bytes.length / alignment) * alignment)
}

/** A copy of an image with some sections replaced. */
export function withSections(image: Buffer, changed: Partial<Record<Section, Buffer>>): Buffer {
    const header = Buffer.from(image.subarray(0, HEADER_BYTES))
    const parts: Buffer[] = [header]
    let start = HEADER_BYTES
    for (let section = Section.Functions; section < Section.Count; section++) {
        const bytes = padded(changed[section] ?? sectionOf(image, section), 4)
        header.writeUInt32LE(start, SECTIONS_AT + 8 * section)
        header.writeUInt32LE(bytes.length, SECTIONS_AT + 8 * section + 4)
        parts.push(bytes)
        start += bytes.length
    }
    // The simulator's runtime saves its flash without the last byte, and a board's image is made of that.
    const spare = Buffer.alloc(1)
    return padded(Buffer.concat([...parts, spare]), IMAGE_ALIGNMENT)
}
