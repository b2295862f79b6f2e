import * as ds from "@devicescript/core"
import type { Cabinet } from "../cabinet/cabinet"
import { Sound } from "../games/play"
import type { Display } from "./display"
import type { Keepsakes } from "./keepsakes"

/**
 * Eight bytes to a tune, by `Sound`: the length of a note in tens of milliseconds, then the notes
 * in semitones above 220 Hz, up to a zero.
 */
const TUNES = hex`
    00 00 00 00 00 00 00 00
    01 1f 00 00 00 00 00 00
    01 1a 00 00 00 00 00 00
    0c 07 01 00 00 00 00 00
    19 27 00 00 00 00 00 00
    06 1b 22 00 00 00 00 00
    09 0f 13 16 1b 16 1b 00
    04 13 00 00 00 00 00 00
    08 1d 19 15 11 0d 09 00
    07 03 09 02 07 01 00 00
    0a 0f 11 13 16 18 1b 00`
const TUNE_BYTES = 8
/** Lets the screen's packet go first. */
const DELAY_MILLIS = 8

/** Plays the games' sounds. A new tune cuts the last one short. */
export interface Jukebox {
    play(sound: Sound): void
}

export function createJukebox(cabinet: Cabinet, keepsakes: Keepsakes, display: Display): Jukebox {
    let tunes = 0
    let next = Sound.None

    function play(sound: Sound): void {
        if (next === Sound.None) perform.start()
        next = sound
    }

    async function perform(): Promise<void> {
        // A game's own waits keep the board awake for longer than this.
        await ds.sleep(DELAY_MILLIS)
        const sound = next
        next = Sound.None
        if (keepsakes.muted) return
        if (!cabinet.hasBuzzer()) {
            if (sound === Sound.Alarm) display.ring()
            return
        }
        const tune = ++tunes
        const start = sound * TUNE_BYTES
        const millis = 10 * TUNES[start]
        for (let i = start + 1; TUNES[i] !== 0 && tune === tunes && !keepsakes.muted; i++) {
            await cabinet.tone(TUNES[i], millis)
            if (TUNES[i + 1] !== 0) await cabinet.sleep(millis)
        }
    }

    return { play }
}
