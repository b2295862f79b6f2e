import { blanks } from "../common/text"
import { NO_PICTURE } from "../stage/stage"
import type { Shell } from "./handler"
import type { Cartridge } from "./library"
import { NO_CURSOR, Page } from "./page"
import { PageScene, ScoresLine } from "./page.packed"
import { countOf, INITIALS, initialsAt, scoreAt } from "./table"

/** The initials and the score of a row take this many columns. */
const ENTRY_WIDTH = 12

/** One game's top ten as a page, which also shows the signing of a score. */
export interface HighScores extends Page {
    cartridge: Cartridge
    /** The initials so far, while a score is being signed. */
    letters: string | undefined
}

export function createHighScores(shell: Shell, cartridge: Cartridge): HighScores {
    const { scoreboard, preferences } = shell
    const page: HighScores = {
        line,
        cursor,
        picture: index => page.cartridge.game.info.cast[index] ?? NO_PICTURE,
        scene: PageScene.Scores,
        cartridge,
        letters: undefined,
    }

    function cursor(): number {
        const isUnsigned = page.cartridge === scoreboard.played && scoreboard.signer >= 0
        return isUnsigned ? scoreboard.signerRank : NO_CURSOR
    }

    function line(index: number): string {
        const { letters } = page
        if (index < ScoresLine.Heading) return rowText(index)
        if (letters === undefined)
            return index === ScoresLine.Heading ? "HIGH SCORES" : page.cartridge.game.info.name
        if (index === ScoresLine.Heading) {
            const slots = `${letters}___`
            return `${slots[0]} ${slots[1]} ${slots[2]}`
        }
        return scoreboard.players > 1 ? `PLAYER ${scoreboard.signer + 1}, SIGN HERE` : "SIGN HERE"
    }

    function rowText(rank: number): string {
        const { letters } = page
        const table = page.cartridge.scores.body
        const place = `${rank < 9 ? " " : ""}${rank + 1}.`
        if (rank >= countOf(table)) return `${place} ............`
        let initials = initialsAt(table, rank)
        if (letters !== undefined && rank === cursor())
            initials =
                letters === "" ? `${preferences.initials}?` : `${letters}__`.slice(0, INITIALS)
        const score = `${scoreAt(table, rank)}`
        return `${place} ${initials}${blanks(ENTRY_WIDTH - initials.length - score.length)}${score}`
    }

    return page
}
