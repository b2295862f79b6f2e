import { Key } from "../input/keys"
import { Action, MODE_ACTIONS, MODE_KEYS, MODE_STARTS, UNLESS, WHEN } from "./actions.packed"
import type { Mode, Situation } from "./mode"

/** What a key does just now: the first of the mode's actions that has it and is offered. */
export function actionOf(mode: Mode, situation: Situation, key: Key): Action {
    const end = MODE_STARTS[mode + 1]
    let index = MODE_KEYS.indexOf(key, MODE_STARTS[mode], end)
    while (index >= 0) {
        const action = MODE_ACTIONS[index]
        if ((situation & (WHEN[action] | UNLESS[action])) === WHEN[action]) return action
        index = MODE_KEYS.indexOf(key, index + 1, end)
    }
    // A mode's action for any other key is listed under `Key.None`.
    return key === Key.None ? Action.Nothing : actionOf(mode, situation, Key.None)
}
