// Entries of format 1 have no id. All that follows from that is here.
import {
    ID,
    ID_START,
    INITIALS,
    NO_ID,
    scoreAt,
    upgradeTable,
    withEntry,
} from "../../src/shell/table"
import { entriesOf, idOf, isSigned } from "./entries"

/** Starts the id that such an entry is given. No random id starts so, as those are hexadecimal. */
const OLD = "old"
const NUMBER = ID - OLD.length - INITIALS

export const isOld = (entry: string): boolean => idOf(entry).startsWith(OLD)

const withoutId = (entry: string): string => entry.slice(0, ID_START)

const signedTies = (entries: string[], entry: string): number =>
    entries.filter(it => isOld(it) && isSigned(it) && scoreAt(it, 0) === scoreAt(entry, 0)).length

/**
 * The entries of a table, with an id for each that has none. Every computer arrives at the same one:
 * the initials, and a number that tells equal entries apart. Unsigned entries are numbered on from
 * the signed ones that they tie with.
 */
export function identify(table: string): string[] {
    const entries = entriesOf(table).map(entry =>
        idOf(entry) === NO_ID ? withoutId(entry) + OLD + entry.slice(0, INITIALS) : entry,
    )
    return entries.map((entry, rank) => {
        if (idOf(entry).length === ID) return entry
        const equals = entries.slice(0, rank).filter(it => it === entry).length
        const number = isSigned(entry) ? equals : signedTies(entries, entry) + equals
        return entry + `${number}`.padStart(NUMBER, "0")
    })
}

/** Leaves out each unsigned old entry whose number a signed one has taken, as it was signed elsewhere. */
export function withoutSuperseded(entries: string[]): string[] {
    const isSuperseded = (entry: string): boolean =>
        isOld(entry) &&
        !isSigned(entry) &&
        Number(entry.slice(-NUMBER)) < signedTies(entries, entry)
    return entries.filter(entry => !isSuperseded(entry))
}

/**
 * The entries that the lines of a journal add up to. A line's words are an entry, the entry that it
 * replaces and the mark of the window that made both. While they are replayed, that mark is the id.
 */
export function replayOldLines(lines: string[][]): string[] {
    let table = ""
    for (const [entry, replaced, window = ""] of lines) {
        const mark = window.padEnd(ID)
        const entries = entriesOf(table)
        const rank = entries.findLastIndex(
            it => withoutId(it) === replaced && (window === "" || idOf(it) === mark),
        )
        if (rank < 0) table = withEntry(table, entry + mark)
        else table = entries.with(rank, entry + idOf(entries[rank])).join("")
    }
    return identify(upgradeTable(entriesOf(table).map(withoutId).join("")))
}
