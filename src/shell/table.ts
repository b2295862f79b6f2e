// A table of scores is its entries in a row, best first. An entry is like `ZXV0001240`.
export const INITIALS = 3
export const UNSIGNED = "---"
export const ENTRY = 10
export const TOP_TEN = 10
const HIGHEST_SCORE = 9_999_999

export function makeEntry(initials: string, score: number): string {
    return initials + `${HIGHEST_SCORE + 1 + Math.min(score, HIGHEST_SCORE)}`.slice(1)
}

export function countOf(table: string): number {
    return table.length / ENTRY
}

export function initialsAt(table: string, rank: number): string {
    return table.slice(rank * ENTRY, rank * ENTRY + INITIALS)
}

export function scoreAt(table: string, rank: number): number {
    // A leading 1 keeps the zeros from being read as anything but decimal.
    return (
        parseInt(`1${table.slice(rank * ENTRY + INITIALS, (rank + 1) * ENTRY)}`) - HIGHEST_SCORE - 1
    )
}

/** Where a score would stand, from 0: after all that are as good. */
export function rankOf(table: string, score: number): number {
    let rank = 0
    while (rank < countOf(table) && scoreAt(table, rank) >= score) rank++
    return rank
}

/** Puts an entry in at a rank, in place of `replaced` others, and keeps the top ten. */
export function withEntry(table: string, rank: number, entry: string, replaced: number): string {
    const all = table.slice(0, rank * ENTRY) + entry + table.slice((rank + replaced) * ENTRY)
    return all.slice(0, TOP_TEN * ENTRY)
}
