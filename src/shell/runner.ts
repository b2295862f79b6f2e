import { panelLamps, Rgb } from "../cabinet/panel"
import type { Game } from "../games/game"
import { Play, Sound } from "../games/play"
import type { Clock } from "./clock"
import type { Display } from "./display"
import type { Jukebox } from "./jukebox"

/** Runs one game: gives it keys and time, and keeps the screen, panel and sound in line with it. */
export interface Runner {
    start(): void
    /** False if the game has no use for the key. `now` is the hardware's time. */
    press(key: number, now: number): boolean
    setPaused(paused: boolean): void
    /** Quiets a game that is noisy after its end. False if it was quiet. */
    hush(): boolean
    hide(hidden: boolean): void
}

/** A demo has no `jukebox`, and leaves the panel alone. */
export function createRunner(
    game: Game,
    play: Play,
    clock: Clock,
    display: Display,
    jukebox: Jukebox | undefined,
    onEnd: (score: number) => void,
): Runner {
    let isPaused = false
    let ended = false
    let stage = -1

    function start(): void {
        clock.restart(tick)
        follow()
    }

    function press(key: number, now: number): boolean {
        const news = play.news
        if (!game.key(play, key, now - clock.startedAt)) return false
        if (play.news !== news) follow()
        else {
            display.refresh()
            if (game.silent !== true) sound()
        }
        return true
    }

    function setPaused(paused: boolean): void {
        isPaused = paused
        if (paused) clock.stop()
        else clock.resume()
        hide(paused)
        follow()
    }

    function hush(): boolean {
        return play.hush !== undefined && play.hush()
    }

    function hide(hidden: boolean): void {
        if (play.hide !== undefined) play.hide(hidden)
    }

    function tick(now: number): void {
        const news = play.news
        const changed = play.advance(now)
        if (play.news !== news) return follow()
        clock.setAlarm(play.due)
        if (changed) display.refresh()
        if (game.silent !== true) sound()
    }

    function follow(): void {
        let rgb = Rgb.Green
        if (play.over) rgb = Rgb.Purple
        else if (isPaused) rgb = Rgb.Blue
        else if (play.blinks > 0) rgb = (play.blinks & 1) === 0 ? Rgb.Red : Rgb.Off
        if (jukebox !== undefined) display.showPanel(panelLamps(play.level, play.lives, rgb))
        clock.setAlarm(play.due)
        if (play.stage === stage) display.refresh()
        else display.show(screen => game.view(play, screen))
        stage = play.stage
        if (game.silent !== true) sound()
        if (!play.over || ended) return
        ended = true
        onEnd(play.score)
    }

    function sound(): void {
        if (play.sound === Sound.None) return
        jukebox?.play(play.sound)
        play.sound = Sound.None
    }

    return { start, press, setPaused, hush, hide }
}
