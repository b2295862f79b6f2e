import * as ds from "@devicescript/core"
import type { Cabinet } from "../cabinet/cabinet"
import { NEVER } from "../common/time"
import { RINGS_BELL, TUNE_BYTES } from "../games/game"
import type { Display } from "./display"
import type { Preferences } from "./preferences"

/** Lets the screen's packet go first. */
const DELAY_MILLIS = 8

/** Plays one of a game's tunes, cutting the last one short. */
export type Jukebox = (tunes: Buffer, tune: number) => void

export function createJukebox(
    cabinet: Cabinet,
    preferences: Preferences,
    display: Display,
): Jukebox {
    const { buzzer } = cabinet
    let notes = hex``
    let next = 0
    let millis = 0
    const setAlarm = cabinet.scheduler.createAlarm(now => {
        buzzer.play.start(notes[next++], millis)
        setAlarm(notes[next] === 0 || preferences.muted ? NEVER : now + millis)
    })

    return (tunes, tune) => {
        const first = tunes[tune * TUNE_BYTES]
        if (preferences.muted) return
        if (buzzer.fitted) {
            notes = tunes
            next = tune * TUNE_BYTES + 1
            millis = 10 * (first & ~RINGS_BELL)
            setAlarm(ds.millis() + DELAY_MILLIS)
        } else if (first >= RINGS_BELL) display.bells++
    }
}
