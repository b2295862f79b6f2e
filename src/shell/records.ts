// The stored formats: see docs/storage.md. The desktop side reads and writes them with this file too.

const VERSION = "1:"
const CHECKSUM = 8
/** A record that cannot be read is left alone, and the key with the next suffix is used. */
export const SUFFIXES = "abcd"

/** Gives the SHA-256 of a text in hexadecimal. */
export type Digest = (text: string) => string

export function seal(body: string, digest: Digest): string {
    const text = `${VERSION}${body}:`
    return text + digest(text).slice(0, CHECKSUM)
}

/** The body of a record, unless that is damaged or of another version. */
export function unseal(record: string, digest: Digest): string | undefined {
    const body = record.slice(
        VERSION.length,
        Math.max(VERSION.length, record.length - CHECKSUM - 1),
    )
    return seal(body, digest) === record ? body : undefined
}

/** The last initials, the theme and the sound, before any has been chosen. */
export const USUAL_CHOICES = "AAA--"
/** A game's setting is stored as one character: its value, with this added. */
export const FIRST_VALUE = 0x30

// A table of scores is its entries in a row, best first. An entry is like `ZXV0001240`.
export const INITIALS = 3
export const UNSIGNED = "---"
export const ENTRY = 10
export const TOP_TEN = 10
const HIGHEST_SCORE = 9_999_999

export function makeEntry(initials: string, score: number): string {
    return initials + `${HIGHEST_SCORE + 1 + Math.min(score, HIGHEST_SCORE)}`.slice(1)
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
    while (rank * ENTRY < table.length && scoreAt(table, rank) >= score) rank++
    return rank
}

/** Puts an entry in at a rank, in place of `replaced` others, and keeps the top ten. */
export function withEntry(table: string, rank: number, entry: string, replaced: number): string {
    const all = table.slice(0, rank * ENTRY) + entry + table.slice((rank + replaced) * ENTRY)
    return all.slice(0, TOP_TEN * ENTRY)
}
