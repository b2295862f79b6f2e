// A table of scores is its entries in a row, best first. An entry is like `ZXV00012409f3c07ab`: the
// initials, the score, and the id of the game that made it. The desktop side uses this file too.

export const INITIALS = 3
const DIGITS = 7
export const ID = 8
/** Where an entry's id starts. In format 1, the entry ended there. */
export const ID_START = INITIALS + DIGITS
export const ENTRY = ID_START + ID

export const UNSIGNED = "---"
/** In place of the id, in an entry from format 1. */
export const NO_ID = "--------"
export const TOP_TEN = 10
const HIGHEST_SCORE = 9_999_999
/** With this added, a score has a 1 in front of its leading zeros. */
const LEADING_ONE = HIGHEST_SCORE + 1

export function unsignedEntry(score: number, id: string): string {
    const digits = `${LEADING_ONE + Math.min(score, HIGHEST_SCORE)}`.slice(1)
    return UNSIGNED + digits + id
}

export function countOf(table: string): number {
    return table.length / ENTRY
}

export function initialsAt(table: string, rank: number): string {
    return table.slice(rank * ENTRY, rank * ENTRY + INITIALS)
}

export function scoreAt(table: string, rank: number): number {
    const digits = table.slice(rank * ENTRY + INITIALS, rank * ENTRY + ID_START)
    // The 1 keeps the zeros from being read as anything but decimal.
    return parseInt(`1${digits}`) - LEADING_ONE
}

/** The one rule of ranking: an entry goes after all that are as good, and ten are kept. */
export function withEntry(table: string, entry: string): string {
    const score = scoreAt(entry, 0)
    let rank = 0
    while (rank < countOf(table) && scoreAt(table, rank) >= score) rank++
    const all = table.slice(0, rank * ENTRY) + entry + table.slice(rank * ENTRY)
    return all.slice(0, TOP_TEN * ENTRY)
}

export function withInitials(table: string, rank: number, initials: string): string {
    return table.slice(0, rank * ENTRY) + initials + table.slice(rank * ENTRY + INITIALS)
}

/** Turns a table of format 1 into one of today's. */
export function upgradeTable(old: string): string {
    let table = ""
    for (let start = 0; start < old.length; start += ID_START)
        table += old.slice(start, start + ID_START) + NO_ID
    return table
}
