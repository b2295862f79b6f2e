import type { Cabinet } from "../cabinet/cabinet"
import { Sound } from "../games/play"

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
    09 0f 13 16 1b 16 1b 00`
const TUNE_BYTES = 8
/** Lets the screen's packet go first. */
const DELAY_MILLIS = 8

/** Plays the games' sounds. A new tune cuts the last one short. */
export class Jukebox {
    muted = false
    private tunes = 0

    /** `ring` stands in for the alarm where there is no buzzer. */
    constructor(
        private readonly cabinet: Cabinet,
        private readonly ring: () => void,
    ) {}

    play(sound: Sound): void {
        if (this.muted) return
        if (this.cabinet.hasBuzzer()) this.perform.start(sound, ++this.tunes)
        else if (sound === Sound.Alarm) this.ring()
    }

    private async perform(sound: Sound, tune: number): Promise<void> {
        const start = sound * TUNE_BYTES
        const millis = 10 * TUNES[start]
        await this.cabinet.sleep(DELAY_MILLIS)
        for (let i = start + 1; TUNES[i] !== 0 && tune === this.tunes && !this.muted; i++) {
            await this.cabinet.tone(TUNES[i], millis)
            await this.cabinet.sleep(millis)
        }
    }
}
