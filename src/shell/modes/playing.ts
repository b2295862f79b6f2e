import { Trait } from "../../games/game"
import type { Play } from "../../games/play"
import { Device } from "../../input/device"
import { Key, NO_ACTION } from "../../input/keys"
import { Action } from "../actions.packed"
import type { Handler, Shell } from "../handler"
import { Mode, Situation } from "../mode"
import { leaveGame, perform } from "../perform"
import { Outcome } from "../terminals"

/** By then the footer has been read, and steps aside. */
const FOOTER_MILLIS = 4000

export function openPlaying(shell: Shell): Handler {
    const { runner } = shell.slot
    const { keys, traits } = shell.chosen.game.info
    const { isAnswer } = runner.play as Play
    const passOn = runner.act
    let isUnderWay = false

    /** The player is waiting for this. */
    function takeKey(key: Key, now: number): Outcome | undefined {
        const action = keys[key]
        if (action === NO_ACTION) return undefined
        if (isAnswer !== undefined && isAnswer(action)) shell.spend()
        return passOn(action, now) ? Outcome.Played : Outcome.Handled
    }

    function act(action: Action, key: Key): void {
        const leaves =
            action === Action.NewGame || action === Action.Title || action === Action.Quit
        const atOnce = (traits & Trait.LeavesAtOnce) !== 0 && shell.hands.device === Device.Keyboard
        if (!leaves) perform(shell, action, key)
        else if (atOnce) leaveGame(shell, action, key)
        else shell.go(Mode.Asking, action)
    }

    function timeOut(): void {
        isUnderWay = true
    }

    shell.wait(FOOTER_MILLIS)
    return {
        takeKey,
        act,
        timeOut,
        situation: () => (isUnderWay ? Situation.UnderWay : Situation.None),
    }
}
