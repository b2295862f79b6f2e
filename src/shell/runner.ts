import * as ds from "@devicescript/core"
import { SCAN_MILLIS } from "../cabinet/boxlayout"
import type { Cabinet } from "../cabinet/cabinet"
import { Rgb } from "../cabinet/panel"
import { NEVER } from "../common/time"
import type { BoxView, Game } from "../games/game"
import type { Play, Setup } from "../games/play"
import { Priority } from "../loop/tuning"
import type { Display } from "./display"
import type { Jukebox } from "./jukebox"

/** Runs one game at a time: gives it time, and keeps the screen, panel, box and sound in line with it. */
export interface Runner {
    play: Play | undefined
    /** Passes on an action. True if there may be something new to show: then call `settleSoon`. */
    readonly act: (action: number, now: number) => boolean
    /** Call after anything that may have changed the game. */
    settle(): void
    /** The same, once the runtime has had a turn. */
    readonly settleSoon: () => void
    start(game: Game, setup: Omit<Setup, "sound">): Play
    setPaused(paused: boolean): void
    stop(): void
}

export interface RunnerListener {
    showPanel(level: number, lives: number, rgb: Rgb): void
    /** The game has ended by its own rules, or its `waits` has changed. */
    followGame(): void
}

function rgbOf(play: Play): Rgb {
    const blinks = play.blinks ?? 0
    if (play.over) return Rgb.Purple
    if (blinks === 0) return Rgb.Green
    return (blinks & 1) === 0 ? Rgb.Red : Rgb.Off
}

export function createRunner(
    cabinet: Cabinet,
    display: Display,
    jukebox: Jukebox,
    listener: RunnerListener,
): Runner {
    const { box } = cabinet
    const setAlarm = cabinet.loop.alarm(Priority.Clock, tick)
    const wakeSettler = cabinet.loop.job(Priority.Clock, settleNow)
    let boxView: BoxView | undefined
    /** While the game runs, the time at which its clock read zero. */
    let startedAt = 0
    let pausedAt = NEVER
    /** What the listener has been told of the game. */
    let wasOver = false
    let waited: boolean | undefined
    let isStopping = false
    let isSettled = true
    const runner: Runner = {
        play: undefined,
        act,
        settle,
        settleSoon,
        start,
        setPaused,
        stop,
    }

    function start(game: Game, setup: Omit<Setup, "sound">): Play {
        const { seed, level, settings, demo } = setup
        jukebox.load(game.info.tunes)
        const sound = demo ? () => {} : jukebox.cue
        const play = game.start({ seed, level, settings, demo, sound })
        runner.play = play
        startedAt = ds.millis()
        pausedAt = NEVER
        wasOver = false
        isStopping = false
        waited = play.waits
        if (game.boxView !== undefined) boxView = game.boxView(play, box)
        return play
    }

    function stop(): void {
        // Whoever stops a game has no use for hearing that it has ended.
        isStopping = true
        setPaused(true)
        runner.play = undefined
        boxView = undefined
        setAlarm(NEVER)
    }

    function setPaused(paused: boolean): void {
        const { play } = runner
        const now = ds.millis()
        if (play === undefined || paused === (pausedAt !== NEVER)) return
        if (!paused) startedAt += now - pausedAt
        pausedAt = paused ? now : NEVER
        if (play.hide !== undefined) play.hide(paused)
        sense()
    }

    /** Contacts are levels, so one that changes during a pause is noticed when play goes on. */
    function sense(): void {
        if (pausedAt === NEVER) boxView?.sense(ds.millis() - startedAt)
        settle()
    }

    function act(action: number, now: number): boolean {
        const play = runner.play as Play
        if (play.over) return true
        if (play.act(action, now - startedAt) !== false) return true
        if (isSettled) follow(play, false)
        return false
    }

    function tick(time: number): void {
        const play = runner.play as Play
        const now = time - startedAt
        const { due } = play
        if (boxView !== undefined) {
            box.scan()
            boxView.sense(now)
        }
        const changed = now >= play.due ? play.advance(now) !== false : play.due !== due
        follow(play, changed || !isSettled)
    }

    function settle(): void {
        if (runner.play !== undefined) follow(runner.play, true)
    }

    function settleSoon(): void {
        isSettled = false
        wakeSettler()
    }

    async function settleNow(): Promise<boolean> {
        if (!isSettled) settle()
        return false
    }

    function follow(play: Play, changed: boolean): void {
        const paused = pausedAt !== NEVER
        let due = paused || play.due === NEVER ? NEVER : startedAt + play.due
        if (boxView !== undefined && box.wired && due !== NEVER) {
            // With real contacts, the rules too run on the beat of the scan.
            const now = ds.millis()
            due = now - (now % SCAN_MILLIS) + SCAN_MILLIS
        }
        isSettled = true
        setAlarm(due)
        jukebox.play()
        if (changed) {
            listener.showPanel(
                play.level,
                play.lives,
                paused && !play.over ? Rgb.Blue : rgbOf(play),
            )
            boxView?.show()
            display.refresh()
        }
        const { over, waits } = play
        if ((over === wasOver && waits === waited) || isStopping) return
        wasOver = over
        waited = waits
        listener.followGame()
    }

    box.onChange = sense
    return runner
}
