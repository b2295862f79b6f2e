import { REACTION_MILLIS } from "../../input/echoes"
import { FIRST_BUTTON, Key, NO_ACTION } from "../../input/keys"
import { Action } from "../actions.packed"
import type { Handler, Shell } from "../handler"
import { Mode } from "../mode"
import { leaveGame } from "../perform"
import { INITIALS } from "../table"
import { Outcome } from "../terminals"
import { awaitRest } from "./resting"

/** A top-ten player may type a name at once. A letter that the game had does not begin the signing. */
export function openOver(shell: Shell): Handler {
    const { cartridge, endedAt } = shell.slot
    /** The game's letters that were typed just now, which may yet turn out to be a name. */
    let letters = ""
    let typedAt = 0

    function takeKey(key: Key, now: number): Outcome | undefined {
        const wasForGame = key >= FIRST_BUTTON || cartridge.game.info.keys[key] !== NO_ACTION
        if (wasForGame && now - endedAt < REACTION_MILLIS) return Outcome.Handled
        if (key < Key.A || key > Key.Z || shell.scoreboard.signer < 0) return undefined
        if (now - typedAt > REACTION_MILLIS || letters.length === INITIALS) letters = ""
        if (letters === "" && !wasForGame) return undefined
        letters += String.fromCharCode(key)
        typedAt = now
        if (!wasForGame) shell.go(Mode.Signing, Action.Initial, letters)
        return Outcome.Handled
    }

    awaitRest(shell)
    return {
        takeKey,
        act: (action, key) => leaveGame(shell, action, key),
        timeOut: () => shell.go(Mode.Resting),
    }
}
