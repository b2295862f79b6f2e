import { blanks } from "../common/text"
import type { Cartridge } from "./library"
import { FIRST_NOTE, FIRST_ROW, HEADING, Page } from "./page"
import type { Preferences } from "./preferences"
import type { Scoreboard } from "./scoreboard"
import { countOf, INITIALS, initialsAt, scoreAt, TOP_TEN } from "./table"

/** One game's top ten as a page, which also shows the signing of a score. */
export interface HighScores extends Page {
    /** The initials that are being typed, while a score is being signed. */
    letters: string | undefined
    /** Turns to a game's table. */
    turnTo(cartridge: Cartridge): void
}

export function createHighScores(scoreboard: Scoreboard, preferences: Preferences): HighScores {
    let shown = scoreboard.played
    const page: HighScores = { line, cursor: -1, cast: undefined, letters: undefined, turnTo }

    function turnTo(cartridge: Cartridge): void {
        const { played, signerRank } = scoreboard
        shown = cartridge
        page.cursor = cartridge === played && signerRank >= 0 ? FIRST_ROW + signerRank : -1
    }

    function line(index: number): string {
        const { letters } = page
        if (index === HEADING) {
            const isShared = letters !== undefined && scoreboard.players > 1
            return isShared
                ? `PLAYER ${scoreboard.signer + 1}, SIGN HERE`
                : `HIGH SCORES: ${shown.game.info.name}`
        }
        if (index >= FIRST_NOTE) return ""
        const table = shown.scores.body
        const rank = index - FIRST_ROW
        const number = `${blanks(index < TOP_TEN ? 1 : 0)}${index}.`
        if (rank >= countOf(table)) return number
        let initials = initialsAt(table, rank)
        if (index === page.cursor && letters !== undefined)
            initials =
                letters === "" ? `${preferences.initials}?` : `${letters}__`.slice(0, INITIALS)
        return `${number} ${initials}${blanks(5 - initials.length)}${scoreAt(table, rank)}`
    }

    return page
}
