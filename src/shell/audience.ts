// Who can see the cabinet, and what follows when a terminal comes or goes.
import type { Cabinet, Link } from "../cabinet/cabinet"
import { Game, Look, looksOf } from "../games/game"
import { Device } from "../input/device"
import type { Shell } from "./handler"
import { Cartridge, gameAt } from "./library"
import { Mode } from "./mode"
import { looksOfLink } from "./outputs"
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

/** Whether any screen can show a game, leaving one link aside. */
function canBeSeen(cabinet: Cabinet, game: Game, except?: Link): boolean {
    let looks = cabinet.tft === undefined ? 0 : Look.Large
    for (const link of cabinet.links)
        if (link.attached && link !== except) looks |= looksOfLink(link)
    return (looks & looksOf(game)) !== 0
}

/** The games that can be seen. If none can, all are offered, and each then says what it needs. */
export function gamesOnOffer({ cabinet, library }: Shell): Cartridge[] {
    const seen: Cartridge[] = []
    for (const cartridge of library) if (canBeSeen(cabinet, cartridge.game)) seen.push(cartridge)
    return seen.length > 0 ? seen : library
}

export function createAudience(shell: Shell): Audience {
    const { cabinet, hands } = shell
    /** A terminal was attached, as of the last change. */
    let wasWatched = false
    let wereOffered = gamesOnOffer(shell).length

    function changed(link: Link): void {
        const { mode } = shell
        const asked = gameAt(shell.library, (link.options?.game ?? 0) - 1)
        const isWatched = hasTerminal(cabinet)
        const wakes = mode === Mode.Resting || (mode === Mode.Off && link.options !== undefined)
        const offered = gamesOnOffer(shell).length
        const changesTitle = mode === Mode.Title && offered !== wereOffered
        const isLost = mode === Mode.Playing && wasWatched && !canBeSeen(cabinet, shell.chosen.game)
        wasWatched = isWatched
        wereOffered = offered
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
