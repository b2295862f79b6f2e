import type { Key } from "../../input/keys"
import { Action } from "../actions.packed"
import type { Handler, Shell } from "../handler"
import { leaveGame, perform } from "../perform"

/** `wanted` is what the player is asked to confirm. */
export function openAsking(shell: Shell, wanted: Action): Handler {
    function act(action: Action, key: Key): void {
        if (action !== Action.Yes) perform(shell, action, key)
        else leaveGame(shell, wanted === Action.Leave ? Action.Title : wanted, key)
    }

    return { act }
}
