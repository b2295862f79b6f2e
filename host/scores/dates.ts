// A board has no clock, so computers keep the dates of each table's games beside it.
import { ID } from "../../src/shell/table"
import { entriesOf, idOf } from "./entries"
import type { History } from "./history"

export interface BoardDates {
    /** The date of every game that is played on the board. Only a wipe or a reset moves it on. */
    readonly today: number
    readonly reset: number
    /** By id, the date of each game that a computer has put back. */
    readonly restored: Map<string, number>
}

/** A setting has little room. */
const RADIX = 36

export const writeDate = (date: number): string => date.toString(RADIX)
export const readDate = (text: string): number => parseInt(text, RADIX)

export function readBoardDates(body: string): BoardDates {
    const [today, reset, ...games] = body.split(" ")
    const restored = new Map(games.map(game => [game.slice(0, ID), readDate(game.slice(ID))]))
    return { today: readDate(today), reset: readDate(reset), restored }
}

/** The body to keep beside the table of `history`. */
export function writeBoardDates(history: History, today: number): string {
    const restored = entriesOf(history.table()).flatMap(entry => {
        const date = history.dateOf(entry) ?? today
        return date === today ? [] : [idOf(entry) + writeDate(date)]
    })
    return [writeDate(today), writeDate(history.reset), ...restored].join(" ")
}
