import type { Cartridge } from "./library"
import type { Preferences } from "./preferences"
import type { Store } from "./store"
import { INITIALS, makeEntry, rankOf, scoreAt, TOP_TEN, UNSIGNED, withEntry } from "./table"

/** Any rank from here on is off the end of a table. */
const NO_RANK = TOP_TEN

/** Enters scores in the games' tables, and signs those of the last game. Only it sets its fields. */
export interface Scoreboard {
    /** The last game that was entered, and how many played it. */
    played: Cartridge
    players: number
    /** The player, from 0, whose score is the next to be signed. It is -1 if none is. */
    signer: number
    /** Where that score stands in its table, from 0. It is -1 if there is none. */
    signerRank: number
    /** Enters the scores of a game's players, unsigned. The last game's can then be signed no more. */
    enter(cartridge: Cartridge, scores: number[]): void
    /** Signs the signer's score with up to three letters, or with the last initials for `""`. */
    sign(letters: string): void
}

export function createScoreboard(
    store: Store,
    preferences: Preferences,
    first: Cartridge,
): Scoreboard {
    /** Where each player of the last game stands. A score that is signed, or not good enough, has none. */
    let ranks: number[] = []
    const scoreboard: Scoreboard = {
        played: first,
        players: 0,
        signer: -1,
        signerRank: -1,
        enter,
        sign,
    }

    function enter(cartridge: Cartridge, scores: number[]): void {
        scoreboard.played = cartridge
        scoreboard.players = scores.length
        ranks = []
        for (const score of scores) {
            const table = cartridge.scores.body
            const rank = score > 0 ? rankOf(table, score) : NO_RANK
            if (rank < TOP_TEN)
                store.set(cartridge.scores, withEntry(table, rank, makeEntry(UNSIGNED, score), 0))
            // Those whom this player has beaten move down, and perhaps off the end.
            for (let player = 0; player < ranks.length; player++)
                if (ranks[player] >= rank) ranks[player]++
            ranks.push(rank)
        }
        findSigner()
    }

    function findSigner(): void {
        let player = 0
        while (player < ranks.length && ranks[player] >= TOP_TEN) player++
        scoreboard.signer = player < ranks.length ? player : -1
        scoreboard.signerRank = ranks[player] ?? -1
    }

    function sign(letters: string): void {
        const rank = scoreboard.signerRank
        const { scores } = scoreboard.played
        if (letters !== "") preferences.initials = `${letters}..`.slice(0, INITIALS)
        const signed = makeEntry(preferences.initials, scoreAt(scores.body, rank))
        store.set(scores, withEntry(scores.body, rank, signed, 1))
        preferences.save()
        ranks[scoreboard.signer] = NO_RANK
        findSigner()
    }

    return scoreboard
}
