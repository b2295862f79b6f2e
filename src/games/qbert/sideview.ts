import { clockText, createReadout } from "../../terminal/readout"
import { at, Ink, Screen } from "../../terminal/screen"
import { ROUNDS_A_LEVEL } from "./arcade"
import { drawLegend } from "./castview"
import { Act, Qbert } from "./rules"
import type { Scenery } from "./scenery"

export const SCORE_AT = "\x1b[3;8H"

/** What stands beside the pyramid, but for the score's digits. */
export interface Sidebar {
    /** Draws piece 0 to 3 of what stays put. */
    scenery(piece: number, pyramid: Scenery): void
    update(): void
    showTime(seconds: number): void
}

export function createSidebar(play: Qbert, screen: Screen): Sidebar {
    let shownSeconds = -1
    let shownLevel = 0
    const lives = createReadout(screen, 6, 8)
    const notice = createReadout(screen, 8, 2)

    function scenery(piece: number, pyramid: Scenery): void {
        const showy = play.rules.showy
        if (piece === 0)
            screen.block(5, 67, Ink.White, "a 7     9 w\n   \\   /\n     +\n   /   \\\ns 1     3 d")
        else if (piece === 1) {
            screen.put(at(1, 2), Ink.Yellow, showy ? "Q*BERT ARCADE" : "Q*BERT")
            screen.block(
                3,
                2,
                Ink.Cyan,
                showy ? "SCORE\nLEVEL\nROUND\nLIVES\nTARGET" : "SCORE\nLEVEL\nTIME",
            )
            if (!showy) return
            screen.put(" ", pyramid.target, screen.colour ? "       " : "<     >")
            screen.put(at(5, 8), Ink.White, `${1 + (play.roundIndex % ROUNDS_A_LEVEL)}`)
        } else if (showy) drawLegend(screen, piece - 2)
    }

    function update(): void {
        if (play.level !== shownLevel) {
            shownLevel = play.level
            screen.put("\x1b[4;8H", Ink.White, `${play.level}`)
        }
        if (!play.rules.showy) return
        lives.show(Ink.White, `${play.lives}`)
        const freeze = play.stunned > 0 && play.act === Act.Play ? "FREEZE!" : ""
        notice.show(Ink.Yellow, play.act === Act.Cheer ? `BONUS ${play.bonus()}` : freeze)
    }

    function showTime(seconds: number): void {
        if (Math.idiv(seconds, 10) === Math.idiv(shownSeconds, 10) && shownSeconds >= 0) {
            screen.put("\x1b[5;10H", Ink.White, `${seconds % 10}`)
        } else screen.put(at(5, 7), Ink.White, clockText(seconds))
        shownSeconds = seconds
    }

    return { scenery, update, showTime }
}
