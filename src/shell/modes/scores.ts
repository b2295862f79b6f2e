import { Key } from "../../input/keys"
import { Action } from "../actions.packed"
import type { Handler, Shell } from "../handler"
import { createHighScores } from "../highscores"
import { Cartridge, gameAt } from "../library"
import { Mode } from "../mode"
import { sceneOf } from "../page"
import { perform } from "../perform"
import { awaitRest } from "./resting"

export function openScores(shell: Shell): Handler {
    const { library } = shell
    const page = createHighScores(shell, shell.chosen)

    function act(action: Action, key: Key): void {
        const place = library.indexOf(shell.chosen)
        awaitRest(shell)
        if (action === Action.Choose) turnTo(gameAt(library, key - Key.One) ?? shell.chosen)
        else if (action === Action.Next) turnTo(library[place + 1] ?? library[0])
        else if (action === Action.Previous)
            turnTo(library[place - 1] ?? library[library.length - 1])
        else perform(shell, action, key)
    }

    function turnTo(cartridge: Cartridge): void {
        shell.chosen = cartridge
        page.cartridge = cartridge
    }

    shell.show(sceneOf(page))
    awaitRest(shell)
    return { act, timeOut: () => shell.go(Mode.Resting) }
}
