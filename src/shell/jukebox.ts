import * as ds from "@devicescript/core"
import type { Cabinet } from "../cabinet/cabinet"
import { NEVER } from "../common/time"
import { StepByte, TICK_MILLIS, TuneByte } from "../games/game"
import { Priority } from "../loop/tuning"
import type { Display } from "./display"
import type { Preferences } from "./preferences"

/** Lets the screen's packets go first: a crowded tick takes a Pico 12 ms. No ear notices this much. */
const DELAY_MILLIS = 16
const NO_TUNE = -1
/** A babbled note has one of so many pitches, within the octave above the written one. */
const BABBLE_PITCHES = 16

/** The cabinet's one voice. A tune cuts off the last, unless that has a higher priority. */
export interface Jukebox {
    /** Falls silent, and takes a new game's tunes. */
    load(tunes: Buffer): void
    /** Chooses a tune for `play`. It is quick enough to be called before a hop is shown. */
    readonly cue: (tune: number) => void
    /** Starts the tune that has been cued, if any. */
    play(): void
}

export function createJukebox(
    cabinet: Cabinet,
    preferences: Preferences,
    display: Display,
): Jukebox {
    const { buzzer } = cabinet
    const setAlarm = cabinet.loop.alarm(Priority.Sound, playStep)
    let tunes = hex``
    /** These three are places in `tunes`. */
    let cued = NO_TUNE
    let step = 0
    let end = 0
    let priority = 0
    /** When the next step starts or, after the last, when the tune is over. */
    let stepAt = 0
    let noise = 0

    function load(newTunes: Buffer): void {
        tunes = newTunes
        cued = NO_TUNE
        priority = 0
        setAlarm(NEVER)
    }

    function cue(tune: number): void {
        const head = tune * TuneByte.Count
        if (cued === NO_TUNE || tunes[head + TuneByte.Priority] >= tunes[cued + TuneByte.Priority])
            cued = head
    }

    function play(): void {
        const head = cued
        cued = NO_TUNE
        if (head === NO_TUNE || preferences.muted) return
        if (buzzer.fitted) start(head, ds.millis())
        else display.bells += tunes[head + TuneByte.RingsBell]
    }

    function start(head: number, now: number): void {
        const isPlaying = step < end || now < stepAt
        if (isPlaying && tunes[head + TuneByte.Priority] < priority) return
        priority = tunes[head + TuneByte.Priority]
        step = tunes.getAt(head + TuneByte.Start, "u16")
        end = tunes.getAt(head + TuneByte.End, "u16")
        stepAt = now + DELAY_MILLIS
        setAlarm(stepAt)
    }

    /** Each step is timed from the tune's start, so a late one does not shift the rest. */
    function playStep(): void {
        if (preferences.muted) return load(tunes)
        const written = tunes.getAt(step + StepByte.Period, "u16")
        const period = tunes[step + StepByte.Babbles] === 0 ? written : babble(written)
        const millis = TICK_MILLIS * tunes[step + StepByte.SoundTicks]
        if (millis > 0) buzzer.play.start(period, millis)
        stepAt += millis + TICK_MILLIS * tunes[step + StepByte.RestTicks]
        step += StepByte.Count
        if (step < end) setAlarm(stepAt)
    }

    /** The time stirs the noise, so that even the first babble after power-up is a new one. */
    function babble(period: number): number {
        noise = (75 * noise + (stepAt & 0xffff)) % 65537
        return Math.idiv(period * BABBLE_PITCHES, BABBLE_PITCHES + (noise % BABBLE_PITCHES))
    }

    return { load, cue, play }
}
