import { Device } from "../../input/device"
import { Key } from "../../input/keys"
import { Action } from "../actions.packed"
import type { Handler, Shell } from "../handler"
import { createHighScores } from "../highscores"
import { Mode, Situation } from "../mode"
import { sceneOf } from "../page"
import { INITIALS } from "../table"

/** What a stick turns through. A short name is filled up with dots. */
const WHEEL = "ABCDEFGHIJKLMNOPQRSTUVWXYZ."

/** Signs one player's score. */
export function openSigning(shell: Shell, cause: Action, typed: string): Handler {
    const { scoreboard } = shell
    const page = createHighScores(shell, scoreboard.played)
    let letters = cause === Action.Initial ? typed.toUpperCase() : ""

    function act(action: Action, key: Key): void {
        if (action === Action.Done) return sign()
        if (action === Action.Letter) add(WHEEL[key - Key.A])
        else if (action === Action.Another) addLastUsed()
        else if (action === Action.Higher) turn(1)
        else if (action === Action.Lower) turn(-1)
        else if (action === Action.Erase) erase()
        page.letters = letters
    }

    function add(letter: string): void {
        if (letters.length < INITIALS) letters += letter
    }

    function addLastUsed(): void {
        add(shell.preferences.initials[letters.length])
    }

    function erase(): void {
        letters = letters.slice(0, Math.max(0, letters.length - 1))
    }

    function turn(step: number): void {
        if (letters === "") return addLastUsed()
        const next = WHEEL.indexOf(letters[letters.length - 1]) + step
        erase()
        add(WHEEL[(next + WHEEL.length) % WHEEL.length])
    }

    function sign(): void {
        scoreboard.sign(letters)
        shell.go(scoreboard.signer >= 0 ? Mode.Signing : Mode.Scores)
    }

    if (shell.hands.device >= Device.Stick) addLastUsed()
    page.letters = letters
    shell.chosen = scoreboard.played
    shell.show(sceneOf(page))
    return {
        act,
        situation: () => (letters.length === INITIALS ? Situation.LastLetter : Situation.None),
    }
}
