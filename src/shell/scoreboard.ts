import type { Cartridge } from "./library"
import type { Preferences } from "./preferences"
import type { Store } from "./store"
import { ENTRY, INITIALS, unsignedEntry, withEntry, withInitials } from "./table"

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
    /** Empties the tables of these games. */
    clear(library: Cartridge[]): void
}

export function createScoreboard(
    store: Store,
    preferences: Preferences,
    first: Cartridge,
): Scoreboard {
    /** The entry of each player of the last game, as it was before any signing. */
    let entries: string[] = []
    const scoreboard: Scoreboard = {
        played: first,
        players: 0,
        signer: -1,
        signerRank: -1,
        enter,
        sign,
        clear,
    }

    function enter(cartridge: Cartridge, scores: number[]): void {
        let table = cartridge.scores.body
        entries = []
        for (const score of scores) {
            const entry = unsignedEntry(score, store.newId())
            entries.push(entry)
            if (score > 0) table = withEntry(table, entry)
        }
        store.set(cartridge.scores, table)
        scoreboard.played = cartridge
        scoreboard.players = scores.length
        findSigner()
    }

    /** An entry is not found once it is signed, nor if it was not good enough. */
    function findSigner(): void {
        for (let player = 0; player < entries.length; player++) {
            const start = scoreboard.played.scores.body.indexOf(entries[player])
            if (start < 0) continue
            scoreboard.signer = player
            scoreboard.signerRank = start / ENTRY
            return
        }
        scoreboard.signer = -1
        scoreboard.signerRank = -1
    }

    function sign(letters: string): void {
        const { scores } = scoreboard.played
        if (letters !== "") preferences.initials = `${letters}..`.slice(0, INITIALS)
        store.set(scores, withInitials(scores.body, scoreboard.signerRank, preferences.initials))
        preferences.save()
        findSigner()
    }

    function clear(library: Cartridge[]): void {
        for (const cartridge of library) store.set(cartridge.scores, "")
        findSigner()
    }

    return scoreboard
}
