import type { Handler, Shell } from "../handler"
import { createHighScores } from "../highscores"
import { sceneOf } from "../page"

const LIT_MILLIS = 20_000
const LEFT_ALONE_MILLIS = 180_000

/** Shows the high scores of the game that ran last. A screen of the board's own soon goes dark. */
export function openResting(shell: Shell): Handler {
    shell.show(sceneOf(createHighScores(shell, shell.slot.cartridge)))
    shell.wait(LIT_MILLIS)
    return { timeOut: () => shell.cabinet.tft?.setBacklight(false) }
}

/** A screen of the board's own must not stay lit after the player has walked away. */
export function awaitRest(shell: Shell): void {
    if (shell.cabinet.tft !== undefined) shell.wait(LEFT_ALONE_MILLIS)
}
