// Who can see the cabinet, and what follows when a terminal comes or goes.
import type { Cabinet, Link } from "../cabinet/cabinet"
import type { Game } from "../games/game"
import { Device } from "../input/device"
import type { Shell } from "./handler"
import { gameAt } from "./library"
import { Mode } from "./mode"
import { startGame } from "./perform"

export interface Audience {
    changed(link: Link): void
    /** The player has closed the program, which is leaving the game unless someone else has it. */
    leave(link: Link): void
}

function hasTerminal(cabinet: Cabinet, except?: Link): boolean {
    for (const link of cabinet.links) if (link.attached && link !== except) return true
    return false
}

/** Whether a game can be seen, leaving one link aside. */
export function canBeSeen(cabinet: Cabinet, game: Game, except?: Link): boolean {
    return (
        hasTerminal(cabinet, except) ||
        (cabinet.tft !== undefined && game.pictureView !== undefined)
    )
}

export function createAudience(shell: Shell): Audience {
    const { cabinet, hands } = shell
    /** A terminal was attached, as of the last change. */
    let wasWatched = false

    function changed(link: Link): void {
        const { mode } = shell
        const asked = gameAt(shell.library, (link.options?.game ?? 0) - 1)
        const isWatched = hasTerminal(cabinet)
        const wakes = mode === Mode.Resting || (mode === Mode.Off && link.options !== undefined)
        // A handheld's title lists the games that have no pictures only while a terminal is there.
        const changesTitle = mode === Mode.Title && cabinet.tft !== undefined
        const isLost = mode === Mode.Playing && wasWatched && !canBeSeen(cabinet, shell.chosen.game)
        wasWatched = isWatched
        if (cabinet.tft !== undefined) hands.device = isWatched ? Device.Keyboard : Device.Stick
        if (asked !== undefined) startGame(shell, asked)
        else if (changesTitle || (wakes && link.attached)) shell.go(Mode.Title)
        else if (isLost) shell.go(Mode.Paused)
        else shell.restate()
    }

    function leave(link: Link): void {
        if (shell.slot.counts && !canBeSeen(cabinet, shell.chosen.game, link)) shell.go(Mode.Title)
    }

    return { changed, leave }
}
