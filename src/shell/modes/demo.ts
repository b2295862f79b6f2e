import type { Key } from "../../input/keys"
import { Action } from "../actions.packed"
import { gamesOnOffer } from "../audience"
import type { Handler, Shell } from "../handler"
import { Cartridge, demoGameOf, usualSettingsOf } from "../library"
import { Mode } from "../mode"
import { perform, startGame } from "../perform"

const DEMO_MILLIS = 180_000

/** A game plays itself, again and again. Only a cabinet that has such a game comes here. */
export function openDemo(shell: Shell): Handler {
    const cartridge = demoGameOf(gamesOnOffer(shell)) as Cartridge
    // What is shown is what a player gets, whatever has been set on the title.
    const settings = usualSettingsOf(cartridge.game.info)

    function act(action: Action, key: Key): void {
        if (action === Action.PlayDemo) startGame(shell, cartridge, settings)
        else perform(shell, action, key)
    }

    function gameEnded(): void {
        shell.slot.insert(cartridge, settings, true)
    }

    gameEnded()
    shell.wait(DEMO_MILLIS)
    return { act, gameEnded, timeOut: () => shell.go(Mode.Resting) }
}
