import { blanks } from "../common/text"
import type { Entry } from "./library"
import { FIRST_NOTE, FIRST_ROW, HEADING, Page } from "./page"
import type { Preferences } from "./preferences"
import {
    ENTRY,
    INITIALS,
    initialsAt,
    makeEntry,
    rankOf,
    scoreAt,
    TOP_TEN,
    UNSIGNED,
    withEntry,
} from "./records"
import type { Store } from "./store"

/** One game's top ten as a page, and the signing of the last game's scores. */
export interface HighScores extends Page {
    /** The initials that are being typed, while a score is being signed. */
    letters: string | undefined
    /** Enters the scores of a game's players, unsigned. The last game's can then be signed no more. */
    enter(entry: Entry, scores: number[]): void
    hasUnsigned(): boolean
    /** Turns to a game's table. */
    turnTo(entry: Entry): void
    /** Turns to the next score that waits to be signed, and tells whose table that is. */
    beginSigning(): Entry
    /** Signs it with `letters`, or else with the last initials. */
    signNext(): void
}

export function createHighScores(store: Store, preferences: Preferences, first: Entry): HighScores {
    let shown = first
    let played = first
    /** The scores of the last game's players, with 0 for each that is signed or was not good enough. */
    let unsigned: number[] = []
    /** The player whose score is the next to be signed, or -1. */
    let signer = -1
    const page: HighScores = {
        line,
        cursor: -1,
        cast: undefined,
        letters: undefined,
        enter,
        hasUnsigned: () => signer >= 0,
        turnTo,
        beginSigning,
        signNext,
    }

    function enter(entry: Entry, scores: number[]): void {
        played = entry
        unsigned = []
        for (const score of scores) {
            const table = entry.scores.body
            const rank = score > 0 ? rankOf(table, score) : TOP_TEN
            unsigned.push(rank < TOP_TEN ? score : 0)
            if (rank < TOP_TEN)
                store.set(entry.scores, withEntry(table, rank, makeEntry(UNSIGNED, score), 0))
        }
        signer = findSigner()
    }

    /** The last unsigned entry with a player's score is theirs, as a tie goes after. */
    function rankOfPlayer(player: number): number {
        const wanted = makeEntry(UNSIGNED, unsigned[player])
        let rank = Math.idiv(played.scores.body.length, ENTRY) - 1
        while (rank >= 0 && entryAt(rank) !== wanted) rank--
        const tiesWithNext = rank > 0 && unsigned[player] === unsigned[player + 1]
        return tiesWithNext && entryAt(rank - 1) === wanted ? rank - 1 : rank
    }

    function entryAt(rank: number): string {
        return played.scores.body.slice(rank * ENTRY, (rank + 1) * ENTRY)
    }

    function findSigner(): number {
        for (let player = 0; player < unsigned.length; player++)
            // A later player may have pushed this one off the end.
            if (unsigned[player] > 0 && rankOfPlayer(player) >= 0) return player
        return -1
    }

    function turnTo(entry: Entry): void {
        shown = entry
        page.cursor = entry === played && signer >= 0 ? FIRST_ROW + rankOfPlayer(signer) : -1
    }

    function beginSigning(): Entry {
        page.letters = ""
        turnTo(played)
        return played
    }

    function signNext(): void {
        if (page.letters !== "") preferences.initials = `${page.letters}..`.slice(0, INITIALS)
        const signed = makeEntry(preferences.initials, unsigned[signer])
        store.set(played.scores, withEntry(played.scores.body, rankOfPlayer(signer), signed, 1))
        preferences.save()
        unsigned[signer] = 0
        signer = findSigner()
        page.letters = undefined
    }

    function line(index: number): string {
        const { letters } = page
        if (index === HEADING) {
            const isShared = letters !== undefined && unsigned.length > 1
            return isShared
                ? `PLAYER ${signer + 1}, SIGN HERE`
                : `HIGH SCORES: ${shown.game.info.name}`
        }
        if (index >= FIRST_NOTE) return ""
        const table = shown.scores.body
        const rank = index - FIRST_ROW
        const number = `${blanks(index < TOP_TEN ? 1 : 0)}${index}.`
        if (rank * ENTRY >= table.length) return number
        let initials = initialsAt(table, rank)
        if (index === page.cursor && letters !== undefined)
            initials =
                letters === "" ? `${preferences.initials}?` : `${letters}__`.slice(0, INITIALS)
        return `${number} ${initials}${blanks(5 - initials.length)}${scoreAt(table, rank)}`
    }

    return page
}
