import { type Digest, seal, SUFFIXES, unseal } from "../../src/shell/saves"
import { ENTRY, INITIALS, scoreAt, TOP_TEN, UNSIGNED } from "../../src/shell/table"

export const keysOf = (records: Record<string, string>): string[] =>
    Object.keys(records).flatMap(name => [...SUFFIXES].map(suffix => `${name}.${suffix}`))

export const isTable = (key: string): boolean => !/^choices\.|-s\./.test(key)

export const entriesOf = (table: string): string[] =>
    table.match(new RegExp(`.{${ENTRY}}`, "g")) ?? []

/** Takes the first entry that passes `test` out of `entries`, and tells whether there was one. */
function take(entries: string[], test: (entry: string) => boolean): boolean {
    const index = entries.findIndex(test)
    return index >= 0 && entries.splice(index, 1).length > 0
}

/** The entries that `table` has and `other` lacks, counting repeats. */
export function beyond(table: string, other: string): string[] {
    const others = entriesOf(other)
    return entriesOf(table).filter(entry => !take(others, it => it === entry))
}

export const hasSameScore = (a: string, b: string): boolean =>
    a.slice(INITIALS) === b.slice(INITIALS)

/** The best ten of both. An entry that has been signed on the board since is the same entry. */
function mergeTables(onBoard: string, kept: string): string {
    const fresh = beyond(onBoard, kept)
    const lost = beyond(kept, onBoard).filter(
        entry => !(entry.startsWith(UNSIGNED) && take(fresh, it => hasSameScore(it, entry))),
    )
    return [...entriesOf(onBoard), ...lost]
        .sort((a, b) => scoreAt(b, 0) - scoreAt(a, 0))
        .slice(0, TOP_TEN)
        .join("")
}

/**
 * What a setting should be, given its value on a board and in the copy, either of which may be
 * `""`. There is no answer if neither has one, or if the board's cannot be read and must be left.
 */
export function mergeRecord(
    key: string,
    onBoard: string,
    kept: string,
    digest: Digest,
): string | undefined {
    if (onBoard === "") return kept || undefined
    const body = unseal(onBoard.slice(1, -1), digest)
    if (body === undefined) return undefined
    if (!isTable(key)) return onBoard
    return JSON.stringify(seal(mergeTables(body, unseal(kept.slice(1, -1), digest) ?? ""), digest))
}
