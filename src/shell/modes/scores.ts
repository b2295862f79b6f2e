import { Key } from "../../input/keys"
import { Action } from "../actions.packed"
import type { Handler, Shell } from "../handler"
import { createHighScores } from "../highscores"
import { Mode } from "../mode"
import { sceneOf } from "../page"
import { perform } from "../perform"
import { awaitRest } from "./resting"

export function openScores(shell: Shell): Handler {
    const { library } = shell
    const page = createHighScores(shell, shell.chosen)

    function act(action: Action, key: Key): void {
        const { index } = shell.chosen
        awaitRest(shell)
        if (action === Action.Choose) turnTo(key - Key.One)
        else if (action === Action.Next) turnTo((index + 1) % library.length)
        else if (action === Action.Previous) turnTo((index + library.length - 1) % library.length)
        else perform(shell, action, key)
    }

    function turnTo(index: number): void {
        shell.chosen = library[index] ?? shell.chosen
        page.cartridge = shell.chosen
    }

    shell.show(sceneOf(page))
    awaitRest(shell)
    return { act, timeOut: () => shell.go(Mode.Resting) }
}
