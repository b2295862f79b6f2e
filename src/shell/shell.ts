import * as ds from "@devicescript/core"
import type { Cabinet, Wishes } from "../cabinet/cabinet"
import { Mode } from "../cabinet/mode"
import { DARK, panelLamps, Rgb } from "../cabinet/panel"
import type { Game } from "../games/game"
import type { Play } from "../games/play"
import { Key } from "../terminal/keys"
import { captionOf } from "./captions"
import { createClock } from "./clock"
import { createDisplay, Scene } from "./display"
import { createJukebox } from "./jukebox"
import { loadKeepsakes, UNRANKED } from "./keepsakes"
import { createRunner, Runner } from "./runner"
import { createScoreboard, createSignature, Signature } from "./scoreboard"
import { connectTerminals } from "./terminals"
import { createTitleView } from "./title"

enum ShellKey {
    FirstGame = 0x31, // 1
    Go = 0x67, // g
    Scores = 0x68, // h
    Menu = 0x6d, // m
    Mute = 0x6e, // n
    Pause = 0x70, // p
    Theme = 0x74, // t
}

/** A held key repeats sooner than this. */
const REPEAT_MILLIS = 200
const IDLE_MILLIS = 20_000
/** After this long the demo rests, so that the board can sleep. */
const DEMO_MILLIS = 180_000

/** The cabinet's modes, and the keys that all games share. */
export async function startShell(cabinet: Cabinet, games: Game[]): Promise<void> {
    let mode = Mode.Off
    let runner: Runner | undefined
    let chosen = 0
    /** Where the last game stands in its top ten. */
    let rank = UNRANKED
    let signature: Signature | undefined
    let seed: number | undefined
    let enterAt = 0
    let enterHeld = false
    const display = createDisplay(cabinet)
    const gameClock = createClock(cabinet)
    const idleClock = createClock(cabinet)
    const keepsakes = await loadKeepsakes(cabinet, games.length)
    const jukebox = createJukebox(cabinet, keepsakes, display)

    display.colour = !keepsakes.plain
    cabinet.onPause(pressButton)
    connectTerminals(cabinet.links, display, { press, stir, arrive, leave })
    showTitle()

    function press(key: number, now: number): boolean {
        const before = mode
        if (key === Key.Enter && isHeldOver(now)) return true
        if (before === Mode.Playing && (runner as Runner).press(key, now)) return true
        stir()
        if (before === Mode.Signing && key !== Key.Space) sign(key)
        else if (key === ShellKey.Pause) togglePause()
        else if (before !== Mode.Off && before !== Mode.Paused) command(key)
        if (mode === Mode.Title) awaitDemo()
        return mode !== Mode.Off
    }

    /** An Enter that is held down as a game ends must not run on through the signing. */
    function isHeldOver(now: number): boolean {
        enterHeld = now - enterAt < REPEAT_MILLIS && (enterHeld || mode === Mode.Playing)
        enterAt = now
        return enterHeld && mode === Mode.Over
    }

    function stir(): void {
        if (mode === Mode.Over) runner?.hush()
        else if (mode === Mode.Off || mode === Mode.Demo) showTitle()
    }

    function arrive(wishes: Wishes): void {
        seed = wishes.seed
        if (wishes.plain) setTheme(false)
        if (mode === Mode.Off) showTitle()
    }

    function leave(): void {
        if (mode === Mode.Playing) togglePause()
    }

    function command(key: number): void {
        if (key === ShellKey.Go) newGame()
        else if (key === ShellKey.Menu) showTitle()
        else if (key === Key.Space) show(Mode.Off, undefined)
        else if (key === ShellKey.Theme || key === ShellKey.Mute) {
            if (key === ShellKey.Mute) keepsakes.muted = !keepsakes.muted
            else {
                keepsakes.plain = display.colour
                setTheme(!keepsakes.plain)
            }
            enter(mode)
        } else if (mode === Mode.Over && key === Key.Enter) showScores(rank !== UNRANKED)
        else if (mode === Mode.Title || mode === Mode.Scores) browse(key)
    }

    /** The keys of the title and the high scores. */
    function browse(key: number): void {
        const game = key - ShellKey.FirstGame
        const onTitle = mode === Mode.Title
        if (onTitle && games[chosen].setUp?.key(key) === true) return display.refresh()
        if (game >= 0 && game < games.length && game !== chosen) chosen = game
        else if (key !== ShellKey.Scores) return
        rank = UNRANKED
        if (onTitle === (key === ShellKey.Scores)) showScores(false)
        else showTitle()
    }

    function pressButton(): void {
        if (mode === Mode.Playing || mode === Mode.Paused) return togglePause()
        if (mode === Mode.Over && runner?.hush() === true) return
        const standalone = games.findIndex(game => game.standalone === true)
        if (standalone >= 0) {
            chosen = standalone
            newGame()
        } else if (mode === Mode.Demo) showTitle()
    }

    function newGame(): void {
        const game = games[chosen]
        release()
        idleClock.restart(undefined)
        run(game, game.start(seed ?? ds.millis()), false)
    }

    function run(game: Game, play: Play, demo: boolean): void {
        const onEnd = demo ? startDemo : endGame
        display.instant = game.instant === true
        runner = createRunner(game, play, gameClock, display, demo ? undefined : jukebox, onEnd)
        enter(demo ? Mode.Demo : Mode.Playing)
        runner.start()
    }

    function endGame(score: number): void {
        rank = keepsakes.enter(chosen, score)
        enter(Mode.Over)
    }

    function togglePause(): void {
        if (mode !== Mode.Playing && mode !== Mode.Paused) return
        enter(mode === Mode.Playing ? Mode.Paused : Mode.Playing)
        runner?.setPaused(mode === Mode.Paused)
    }

    function setTheme(colour: boolean): void {
        display.colour = colour
        display.show(display.scene)
    }

    function awaitDemo(): void {
        idleClock.restart(onIdle)
        if (games[chosen].setUp === undefined) idleClock.setAlarm(IDLE_MILLIS)
    }

    function onIdle(): void {
        if (mode === Mode.Demo) {
            showTitle()
            idleClock.restart(undefined)
        } else {
            idleClock.setAlarm(IDLE_MILLIS + DEMO_MILLIS)
            startDemo()
        }
    }

    function startDemo(): void {
        release()
        const game = games.find(game => game.demo !== undefined)
        if (game?.demo !== undefined) run(game, game.demo(ds.millis()), true)
    }

    function showTitle(): void {
        show(Mode.Title, screen => createTitleView(games, chosen, screen))
        awaitDemo()
    }

    function showScores(signing: boolean): void {
        signature = signing ? createSignature() : undefined
        show(signing ? Mode.Signing : Mode.Scores, screen =>
            createScoreboard(screen, games, keepsakes, chosen, rank, signature),
        )
    }

    function sign(key: number): void {
        const typed = signature as Signature
        if (!typed.type(key)) return display.refresh()
        if (typed.letters !== "") keepsakes.sign(chosen, rank, typed.letters)
        showScores(false)
    }

    /** Leaves any game for a scene of the shell's own. */
    function show(next: Mode, scene: Scene | undefined): void {
        runner?.hide(true)
        if (runner !== undefined) release()
        idleClock.restart(undefined)
        enter(next)
        if (mode !== Mode.Signing)
            display.showPanel(mode === Mode.Off ? DARK : panelLamps(0, 0, Rgb.White))
        display.show(scene)
    }

    /** Lets go of the game and its views, as a small heap has no room for two. */
    function release(): void {
        runner = undefined
        gameClock.restart(undefined)
        display.show(undefined)
    }

    function enter(next: Mode): void {
        mode = next
        cabinet.tell(mode, chosen)
        display.showCaption(captionOf(mode, rank !== UNRANKED, keepsakes.muted))
        if (mode !== Mode.Playing && mode !== Mode.Paused) keepsakes.saveChoices()
    }
}
