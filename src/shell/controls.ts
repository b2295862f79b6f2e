// Where the presses of every device meet, and their echoes end.
import type { Loop } from "../loop/loop"
import { NEVER } from "../common/time"
import type { Device } from "../input/device"
import { Echoes, Heard, REPEAT_MILLIS } from "../input/echoes"
import { FIRST_BUTTON, Key, TAPPED } from "../input/keys"
import { Priority } from "../loop/tuning"
import { Outcome } from "./terminals"

export interface ControlsListener {
    /** Takes a press that is meant. */
    dispatch(key: Key, now: number, device: Device): Outcome
    /** The game has taken a press that had been held back. */
    played(): void
}

/**
 * Takes a key from a device, perhaps with `TAPPED` added. `source` stands for what the player has
 * pressed, as one button is different keys on different screens.
 */
export type Controls = (key: Key, now: number, device: Device, source: number) => Outcome

export function createControls(loop: Loop, echoes: Echoes, listener: ControlsListener): Controls {
    const { hear } = echoes
    const { dispatch } = listener
    /** A press that is held back until it is clear that it was one. */
    let doubtful: Key | undefined
    let doubtfulDevice: Device
    const setAlarm = loop.alarm(Priority.Player, acceptDoubtful)

    function acceptDoubtful(now: number): void {
        const key = doubtful as Key
        endDoubt()
        echoes.forget()
        if (dispatch(key, now, doubtfulDevice) === Outcome.Played) listener.played()
    }

    function endDoubt(): void {
        doubtful = undefined
        setAlarm(NEVER)
    }

    return (key, now, device, source) => {
        if (doubtful === key) endDoubt()
        else if (doubtful !== undefined) acceptDoubtful(now)
        const heard = hear(source, now, key < FIRST_BUTTON)
        if (heard === Heard.Press) return dispatch(key & ~TAPPED, now, device)
        if (heard === Heard.Doubtful) {
            doubtful = key
            doubtfulDevice = device
            setAlarm(now + REPEAT_MILLIS)
        }
        return Outcome.Handled
    }
}
