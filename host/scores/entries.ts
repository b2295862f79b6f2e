import { ENTRY, ID_START, INITIALS, UNSIGNED } from "../../src/shell/table"

export const entriesOf = (table: string): string[] =>
    table.match(new RegExp(`.{${ENTRY}}`, "g")) ?? []

export const idOf = (entry: string): string => entry.slice(ID_START)

/** The score and the id, which are the same wherever a game is listed and whether it is signed. */
export const identityOf = (entry: string): string => entry.slice(INITIALS)

export const isSigned = (entry: string): boolean => !entry.startsWith(UNSIGNED)
