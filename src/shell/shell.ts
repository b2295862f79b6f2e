// Joins the cabinet's devices to the mode that is open, and goes from one mode to the next.
import * as ds from "@devicescript/core"
import type { Cabinet, Link } from "../cabinet/cabinet"
import { DARK, Rgb } from "../cabinet/panel"
import { NEVER } from "../common/time"
import { Game, Trait } from "../games/game"
import type { Play } from "../games/play"
import { Device, Hands } from "../input/device"
import { createEchoes } from "../input/echoes"
import { Key, TAPPED } from "../input/keys"
import { Priority } from "../loop/tuning"
import { Action, REPEATS } from "./actions.packed"
import { createAudience } from "./audience"
import { captionOf, panelLamps } from "./caption"
import { createControls } from "./controls"
import { createDisplay, Scene } from "./display"
import type { Handler, Opener, Shell } from "./handler"
import { createJukebox } from "./jukebox"
import { actionOf } from "./keymap"
import { boxGameOf, loadLibrary } from "./library"
import { Mode, Situation } from "./mode"
import { openAlarm } from "./modes/alarm"
import { openAsking } from "./modes/asking"
import { openDemo } from "./modes/demo"
import { openOff } from "./modes/off"
import { openOver } from "./modes/over"
import { openPaused } from "./modes/paused"
import { openPlaying } from "./modes/playing"
import { awaitRest, openResting } from "./modes/resting"
import { openScores } from "./modes/scores"
import { openSigning } from "./modes/signing"
import { openTitle } from "./modes/title"
import { createTftOutput } from "./outputs"
import { createPainter, Painter } from "./painter"
import { perform } from "./perform"
import { loadPreferences } from "./preferences"
import { createRunner } from "./runner"
import { createScoreboard } from "./scoreboard"
import { createSlot } from "./slot"
import { createStick } from "./stick"
import { createStore } from "./store"
import { connectTerminal, Outcome } from "./terminals"
import { LATEST_RESTART, RESTART_WHEN_IDLE } from "./uptime"

/** By `Mode`. */
const OPENERS: Opener[] = [
    openTitle,
    openDemo,
    openResting,
    openPlaying,
    openPaused,
    openAsking,
    openAlarm,
    openOver,
    openSigning,
    openScores,
    openOff,
]

export async function startShell(cabinet: Cabinet, games: (Game | undefined)[]): Promise<void> {
    const { loop, tft } = cabinet
    const display = createDisplay()
    const store = createStore(cabinet)
    const preferences = await loadPreferences(store)
    const library = await loadLibrary(games, store)
    const scoreboard = createScoreboard(store, preferences, library[0])
    const jukebox = createJukebox(cabinet, preferences, display)
    const runner = createRunner(cabinet, display, jukebox, { showPanel, followGame })
    const hands: Hands = { device: tft === undefined ? Device.Keyboard : Device.Stick }
    const slot = createSlot(cabinet, display, runner, scoreboard, hands)
    const echoes = createEchoes()
    const controls = createControls(loop, echoes, { dispatch, played: runner.settle })
    const setAlarm = loop.alarm(Priority.Idle, timeOut)
    const hasBoxGame = boxGameOf(library) !== undefined
    let tftPainter: Painter | undefined
    let handler: Handler = {}
    const shell: Shell = {
        link: undefined,
        mode: Mode.Off,
        chosen: library[0],
        cabinet,
        display,
        store,
        preferences,
        library,
        scoreboard,
        slot,
        hands,
        go,
        show,
        wait: millis => setAlarm(ds.millis() + millis),
        situation,
        restate,
        spend: echoes.spend,
    }

    function dispatch(key: Key, now: number, device: Device): Outcome {
        const { takeKey } = handler
        if (device !== hands.device) {
            hands.device = device
            restate()
        }
        return (takeKey === undefined ? undefined : takeKey(key, now)) ?? takeAction(key)
    }

    function takeAction(key: Key): Outcome {
        const action = actionOf(shell.mode, situation(), key)
        const opened = handler
        if (REPEATS[action] === 0) echoes.spend()
        if (opened.act === undefined) perform(shell, action, key)
        else opened.act(action, key)
        if (handler === opened && action !== Action.Nothing) restate()
        if (handler === opened) stayLit()
        return shell.mode === Mode.Off ? Outcome.Quit : Outcome.Handled
    }

    function go(mode: Mode, cause = Action.Nothing, typed = ""): void {
        tft?.setBacklight(true)
        shell.mode = mode
        setAlarm(NEVER)
        handler = OPENERS[mode](shell, cause, typed)
        stayLit()
        store.setPlaying(mode === Mode.Playing)
        restate()
        // This comes last, as it may find that the game has ended, and go on to another mode.
        runner.setPaused(mode === Mode.Paused || mode === Mode.Asking)
    }

    /** A mode with no time-out, such as the pause, waits for ever. Its screen goes dark meanwhile. */
    function stayLit(): void {
        if (handler.timeOut !== undefined || isIdle()) return
        tft?.setBacklight(true)
        awaitRest(shell)
    }

    function timeOut(): void {
        if (handler.timeOut === undefined) tft?.setBacklight(false)
        else handler.timeOut()
        restate()
    }

    /** The game has ended, or has begun or ceased to wait. */
    function followGame(): void {
        const play = runner.play as Play
        if (!play.over) return restate()
        if (handler.gameEnded !== undefined) return handler.gameEnded()
        if (slot.endedAt === NEVER) {
            slot.finish()
            echoes.spend()
        }
        go(play.waits === true && play.hush !== undefined ? Mode.Alarm : Mode.Over)
    }

    function situation(): Situation {
        let all = handler.situation === undefined ? Situation.None : handler.situation()
        if (cabinet.buzzer.fitted || (shell.chosen.game.info.traits & Trait.RingsBell) !== 0)
            all |= preferences.muted ? Situation.Muted : Situation.Sounding
        if (scoreboard.signer >= 0) all |= Situation.Unsigned
        if (runner.play?.waits === true) all |= Situation.GameWaits
        if (cabinet.box.wired && hasBoxGame) all |= Situation.WiredBox
        return all
    }

    function restate(): void {
        const now = situation()
        cabinet.showStatus(shell.mode, shell.chosen.index, now)
        display.caption = captionOf(shell, now)
        display.refresh()
    }

    function show(scene: Scene | undefined): void {
        slot.eject()
        display.show(scene)
        setLamps(scene === undefined ? DARK : panelLamps(0, 0, Rgb.White))
    }

    function showPanel(level: number, lives: number, rgb: Rgb): void {
        if (shell.mode !== Mode.Demo) setLamps(panelLamps(level, lives, rgb))
    }

    function setLamps(lamps: number): void {
        if (lamps === display.lamps) return
        cabinet.showLamps(lamps)
        display.lamps = lamps
    }

    /** A game that is running goes on. */
    function forgetScores(): void {
        scoreboard.clear(library)
        slot.best = 0
        if (shell.mode === Mode.Signing) return go(Mode.Scores)
        restate()
        if (display.scene !== undefined) display.show(display.scene)
    }

    function restartIfOld(): void {
        const uptime = ds.millis()
        if (uptime > LATEST_RESTART && !isIdle()) go(Mode.Off)
        else if (uptime > RESTART_WHEN_IDLE && isIdle() && store.isSaved()) ds.reboot()
    }

    function isIdle(): boolean {
        return shell.mode === Mode.Resting || shell.mode === Mode.Off
    }

    function pressKey(key: Key, now: number, link: Link): Outcome {
        shell.link = link
        if (key < TAPPED) return controls(key, now, Device.Keyboard, key)
        // Taps are one source, as a second tap lands on whatever is there by then.
        return controls(key, now, Device.Touch, TAPPED)
    }

    function pressButton(key: Key, device: Device, source: number): void {
        if (controls(key, ds.millis(), device, source) === Outcome.Played) showThenSettle.start()
    }

    /** The player is waiting for the board's own screen. The panel and the sound come after. */
    async function showThenSettle(): Promise<void> {
        if (tftPainter !== undefined) await tftPainter.paintNow()
        runner.settleSoon()
    }

    const audience = createAudience(shell)
    const stick = createStick(loop, {
        press: pressButton,
        playing: () => (shell.mode === Mode.Playing ? shell.chosen.game.info : undefined),
    })
    if (tft !== undefined) {
        tftPainter = createPainter(createTftOutput(tft, display), loop)
        display.add(tftPainter)
    }
    for (const link of cabinet.links)
        connectTerminal(link, cabinet, display, preferences, {
            press: pressKey,
            settle: runner.settle,
            changed: audience.changed,
            leave: audience.leave,
            pad: buttons => stick(buttons, false),
            forgetScores,
        })
    cabinet.listener = {
        pad: buttons => stick(buttons, true),
        pauseButton: () => pressButton(Key.PanelButton, hands.device, Key.PanelButton),
        buzzerFitted: restate,
        isPlaying: () => shell.mode === Mode.Playing,
        poll: restartIfOld,
    }
    go(Mode.Title)
}
