// The cabinet's modes. Each has one handler for its actions, and `enter` is the one way between them.
import * as ds from "@devicescript/core"
import type { Cabinet, Link } from "../cabinet/cabinet"
import { DARK, Rgb } from "../cabinet/panel"
import { HelloFlag } from "../cabinet/protocol"
import { NEVER } from "../common/time"
import { Game, Trait } from "../games/game"
import type { Play } from "../games/play"
import { Key, NO_ACTION } from "../input/keys"
import { Action, MODE_ACTIONS, MODE_KEYS, MODE_STARTS } from "./actions.packed"
import { captionOf, panelLamps } from "./caption"
import { createDisplay, Scene } from "./display"
import { createHighScores } from "./highscores"
import { editInitials } from "./initials"
import { createJukebox } from "./jukebox"
import { Cartridge, loadLibrary } from "./library"
import { createMenu, Menu } from "./menu"
import { Mode, Situation } from "./mode"
import { createTftOutput } from "./outputs"
import { sceneOf } from "./page"
import { createPainter } from "./painter"
import { loadPreferences, Theme } from "./preferences"
import { createRunner } from "./runner"
import { createScoreboard } from "./scoreboard"
import { createSlipGuard, REPEAT_MILLIS } from "./slips"
import { createStick } from "./stick"
import { createStore } from "./store"
import { scoreAt } from "./table"
import { connectTerminal, Outcome, themeOf } from "./terminals"
import { LATEST_RESTART, RESTART_WHEN_IDLE } from "./uptime"

const IDLE_MILLIS = 20_000
/** After this long the demo rests, so that the board can sleep. */
const DEMO_MILLIS = 180_000
const DIGIT_ONE = 0x31

/** `action` is `NO_ACTION` for a key that the mode does not list. */
type Handler = (action: Action, key: Key) => void

/** An `Action`, or `NO_ACTION`. */
function actionOf(mode: Mode, key: Key): number {
    const index = MODE_KEYS.indexOf(key, MODE_STARTS[mode])
    return index < 0 || index >= MODE_STARTS[mode + 1] ? NO_ACTION : MODE_ACTIONS[index]
}

export async function startShell(cabinet: Cabinet, games: Game[]): Promise<void> {
    const { scheduler, links, tft, box } = cabinet
    const display = createDisplay()
    const store = createStore(cabinet)
    const preferences = await loadPreferences(store)
    const library = await loadLibrary(games, store)
    const scoreboard = createScoreboard(store, preferences, library[0])
    const highScores = createHighScores(scoreboard, preferences)
    const jukebox = createJukebox(cabinet, preferences, display)
    const runner = createRunner(cabinet, display, jukebox, { showPanel, ended })
    const setIdleAlarm = scheduler.createAlarm(onIdle)
    const slips = createSlipGuard()
    const { isSlip } = slips
    const { act } = runner
    /** By `Mode`. */
    const handlers: Handler[] = [
        onTitle,
        onDemo,
        onPlaying,
        onPaused,
        onAsking,
        onOver,
        onSigning,
        onScores,
        showTitle,
    ]

    let mode = Mode.Off
    /** The game that is being played, or would be started. */
    let chosen = library[0]
    /** The game that is running, which in the demo is not the chosen one. */
    let played = chosen
    let menu: Menu | undefined
    /** The running game's key map, while it is in play. */
    let gameKeys: Buffer | undefined
    /** Whether the running game's score will be entered. */
    let counts = false
    /** What the player is being asked to confirm. */
    let wanted = Action.Title
    let onPad = tft !== undefined
    /** A terminal was attached, as of the last change. */
    let wasWatched = false
    /** The demo has had its time, and the screen's backlight is off. */
    let resting = false
    /** An Enter alone has come, and signs unless it turns out to be held. */
    let isAboutToSign = false

    function press(key: Key, now: number, link: Link | undefined): Outcome {
        if (isAboutToSign && key !== Key.Enter) finishSigning()
        if (isSlip(key, now, mode, link === undefined)) return Outcome.Handled
        if (gameKeys !== undefined && gameKeys[key] !== NO_ACTION)
            return act(gameKeys[key], now) ? Outcome.Played : Outcome.Handled
        // Any other key ends the demo, and then acts as on the title.
        if (mode === Mode.Demo && actionOf(mode, key) === NO_ACTION) showTitle()
        const action: Action = actionOf(mode, key)
        const wasOnPad = onPad
        const wasResting = resting
        onPad = link === undefined
        setResting(false)
        if (mode === Mode.Over) hush()
        if (wasResting && onPad) showTitle()
        else if (action === Action.Theme) nextTheme(link as Link)
        else if (action === Action.Mute) toggleMute()
        else handlers[mode](action, key)
        if (onPad !== wasOnPad) enter(mode)
        if (mode === Mode.Title) awaitDemo()
        return mode === Mode.Off ? Outcome.Quit : Outcome.Handled
    }

    function onTitle(action: Action, key: Key): void {
        const title = menu as Menu
        const next = title.act(action, library[key - DIGIT_ONE])
        // The way down to the row for the scores has passed over every game.
        chosen = next === Action.Scores && action === Action.Select ? played : title.chosen
        if (next === Action.Choose) enter(Mode.Title)
        else if (next === Action.Mute) toggleMute()
        else if (next === Action.Scores) showScores()
        else leaveFor(next)
    }

    function onDemo(action: Action): void {
        if (action === Action.PlayDemo) chosen = played
        leaveFor(action === Action.PlayDemo ? Action.NewGame : action)
    }

    function onPlaying(action: Action): void {
        if (action === Action.Pause) enter(Mode.Paused)
        else if ((chosen.game.info.traits & Trait.LeavesAtOnce) !== 0) leaveFor(action)
        else if ((action as number) !== NO_ACTION) ask(action)
    }

    function onPaused(action: Action): void {
        if (action === Action.PlayOn) enter(Mode.Playing)
        else if (action === Action.Leave) ask(Action.Title)
    }

    function onAsking(action: Action): void {
        if (action === Action.Yes) leaveFor(wanted)
        else if (action === Action.No) enter(Mode.Playing)
    }

    function onOver(action: Action): void {
        if (action !== Action.Sign) leaveFor(action)
        else if (scoreboard.signer >= 0) beginSigning()
        else showScores()
    }

    function onSigning(action: Action, key: Key): void {
        // A held Enter's first repeat looks like a press, so an Enter alone waits to see if more follow.
        const isBareEnter = key === Key.Enter && highScores.letters === ""
        isAboutToSign = isBareEnter && !slips.isEnterRepeating
        setIdleAlarm(isAboutToSign ? ds.millis() + REPEAT_MILLIS / 2 : NEVER)
        if (action === Action.Done && !isBareEnter) return finishSigning()
        highScores.letters = editInitials(highScores.letters as string, action, key)
        display.refresh()
    }

    function finishSigning(): void {
        scoreboard.sign(highScores.letters as string)
        highScores.letters = undefined
        if (scoreboard.signer >= 0) beginSigning()
        else enter(Mode.Scores)
    }

    function onScores(action: Action, key: Key): void {
        let index = key - DIGIT_ONE
        if (action === Action.Previous || action === Action.Next)
            index =
                (chosen.index + library.length + (action === Action.Next ? 1 : -1)) % library.length
        else if (action === Action.Sign && scoreboard.signer >= 0) return beginSigning()
        else if (action !== Action.Choose)
            return leaveFor(action === Action.Back ? Action.Title : action)
        chosen = library[index] ?? chosen
        highScores.turnTo(chosen)
        enter(Mode.Scores)
    }

    /** Does one of the three actions that leave whatever is on the screen. Any other does nothing. */
    function leaveFor(action: Action): void {
        if (action === Action.NewGame) newGame()
        else if (action === Action.Title) showTitle()
        else if (action === Action.Quit) show(Mode.Off, undefined)
    }

    function ask(action: Action): void {
        wanted = action
        enter(Mode.Asking)
    }

    function hush(): boolean {
        const { play } = runner
        const wasNoisy = play?.hush !== undefined && play.hush()
        runner.settle()
        return wasNoisy
    }

    function pauseButton(): void {
        if (mode === Mode.Playing) return enter(Mode.Paused)
        if (mode === Mode.Paused || mode === Mode.Asking) return enter(Mode.Playing)
        if (mode === Mode.Signing || (mode === Mode.Over && hush())) return
        for (const cartridge of library) {
            if (cartridge.game.boxView === undefined || !box.wired) continue
            chosen = cartridge
            return newGame()
        }
        if (mode === Mode.Demo || resting) showTitle()
    }

    function toggleMute(): void {
        preferences.muted = !preferences.muted
        preferences.save()
        enter(mode)
    }

    function nextTheme(link: Link): void {
        const least = display.scene?.picture === undefined ? Theme.Colour : Theme.Pictures
        preferences.theme = (Math.max(least, themeOf(link, preferences)) + 1) % Theme.Count
        preferences.save()
        if (link.options !== undefined) link.options.flags &= ~(HelloFlag.Plain | HelloFlag.Text)
        display.show(display.scene)
    }

    function hasTerminal(except: Link | undefined): boolean {
        for (const link of links) if (link.attached && link !== except) return true
        return false
    }

    /** Whether a game can be seen with no terminal. */
    function showsOnBoard(game: Game): boolean {
        return tft !== undefined && game.pictureView !== undefined
    }

    function onTerminalChange(link: Link): void {
        const game = library[(link.options?.game ?? 0) - 1]
        onPad = tft !== undefined && !hasTerminal(undefined)
        if (game !== undefined) {
            chosen = game
            newGame()
        } else if (link.attached && mode === Mode.Off && link.options !== undefined) showTitle()
        else if (mode === Mode.Title && tft !== undefined) showTitle()
        else if (
            mode === Mode.Playing &&
            wasWatched &&
            !hasTerminal(undefined) &&
            !showsOnBoard(chosen.game)
        )
            enter(Mode.Paused)
        wasWatched = hasTerminal(undefined)
    }

    /** The player has closed the program, which is leaving the game unless someone else has it. */
    function onLeave(link: Link): void {
        if (counts && !hasTerminal(link) && !showsOnBoard(chosen.game)) showTitle()
    }

    function awaitDemo(): void {
        const isSettingUpBox = (menu as Menu).item() >= 0 && chosen.game.boxView !== undefined
        setIdleAlarm(isSettingUpBox ? NEVER : ds.millis() + IDLE_MILLIS)
    }

    function demoGame(): Cartridge | undefined {
        for (const cartridge of library)
            if ((cartridge.game.info.traits & Trait.HasDemo) !== 0) return cartridge
        return undefined
    }

    function onIdle(now: number): void {
        if (isAboutToSign) return finishSigning()
        if (mode === Mode.Title && demoGame() !== undefined) {
            run(demoGame() as Cartridge, now, 1, Mode.Demo)
            return setIdleAlarm(now + DEMO_MILLIS)
        }
        showTitle()
        setIdleAlarm(NEVER)
        setResting(true)
    }

    function setResting(rests: boolean): void {
        if (rests !== resting) tft?.setBacklight(!rests)
        resting = rests
    }

    function newGame(): void {
        const { options } = links[0]
        const isSeeded = options !== undefined && (options.flags & HelloFlag.Seeded) !== 0
        const level = Math.min(Math.max(1, options?.level ?? 1), chosen.game.info.levels)
        run(chosen, isSeeded ? options.seed : ds.millis(), level, Mode.Playing)
        counts = level === 1
    }

    function run(cartridge: Cartridge, seed: number, level: number, next: Mode): void {
        const { game, settings } = cartridge
        stopGame()
        const play = runner.start(game, { seed, level, settings, demo: next === Mode.Demo })
        const best = cartridge.scores.body === "" ? 0 : scoreAt(cartridge.scores.body, 0)
        const { pictureView } = game
        played = cartridge
        display.show({
            text: screen => game.textView(play, screen, best),
            picture:
                pictureView === undefined
                    ? undefined
                    : stage => pictureView(play, stage, best, onPad),
        })
        enter(next)
        runner.settleSoon()
    }

    function ended(): void {
        if (mode === Mode.Demo) return run(played, ds.millis(), 1, Mode.Demo)
        enterScores()
        slips.gameEnded(ds.millis())
        enter(Mode.Over)
    }

    function enterScores(): void {
        const play = runner.play as Play
        const scores = play.scores ?? [play.score]
        // A game that is left before anyone has scored does not end the signing of the last.
        if (counts && (play.over || scores[0] + (scores[1] ?? 0) > 0))
            scoreboard.enter(played, scores)
        counts = false
    }

    /** Lets go of the game and its views, as a small heap has no room for two. */
    function stopGame(): void {
        if (runner.play !== undefined) enterScores()
        runner.stop()
        menu = undefined
        if (mode !== Mode.Demo) setIdleAlarm(NEVER)
        display.show(undefined)
    }

    function showTitle(): void {
        const offered: Cartridge[] = []
        for (const cartridge of library) {
            const { game } = cartridge
            if (tft === undefined || showsOnBoard(game) || hasTerminal(undefined))
                offered.push(cartridge)
        }
        const title = createMenu({
            games: offered,
            chosen,
            settingCount: cartridge =>
                cartridge.game.boxView !== undefined && box.fittings === "switches"
                    ? 0
                    : cartridge.settings.length,
            situation,
            store,
        })
        chosen = title.chosen
        show(Mode.Title, sceneOf(title))
        menu = title
        awaitDemo()
    }

    function showScores(): void {
        show(Mode.Scores, sceneOf(highScores))
        highScores.turnTo(chosen)
    }

    function beginSigning(): void {
        show(Mode.Signing, sceneOf(highScores))
        chosen = scoreboard.played
        highScores.letters = ""
        highScores.turnTo(chosen)
    }

    /** Leaves any game for a scene of the shell's own. */
    function show(next: Mode, scene: Scene | undefined): void {
        stopGame()
        display.show(scene)
        enter(next)
        setResting(next === Mode.Off)
        setLamps(next === Mode.Off ? DARK : panelLamps(0, 0, Rgb.White))
    }

    function situation(): Situation {
        const canSound = cabinet.buzzer.fitted || (chosen.game.info.traits & Trait.RingsBell) !== 0
        const sound = preferences.muted ? Situation.Muted : Situation.Sounding
        return (
            (canSound ? sound : 0) |
            (scoreboard.signer >= 0 ? Situation.Unsigned : 0) |
            (onPad ? Situation.OnPad : 0)
        )
    }

    function enter(next: Mode): void {
        const isStopped = next === Mode.Paused || next === Mode.Asking
        const now = situation()
        mode = next
        isAboutToSign = false
        gameKeys = next === Mode.Playing ? chosen.game.info.keys : undefined
        // A screen of the board's own must not stay lit after the player has walked away.
        const mayRest = tft !== undefined && (next === Mode.Over || next === Mode.Scores)
        if (next !== Mode.Title && next !== Mode.Demo)
            setIdleAlarm(mayRest ? ds.millis() + DEMO_MILLIS : NEVER)
        store.setPlaying(next === Mode.Playing)
        cabinet.showStatus(next, chosen.index, now)
        display.caption = captionOf(next, now, runner.play?.outcome)
        display.refresh()
        runner.setPaused(isStopped)
    }

    function showPanel(level: number, lives: number, rgb: Rgb): void {
        if (mode !== Mode.Demo) setLamps(panelLamps(level, lives, rgb))
    }

    function setLamps(lamps: number): void {
        cabinet.showPanel(lamps)
        display.lamps = lamps
    }

    function restartIfOld(): void {
        const uptime = ds.millis()
        if (uptime > LATEST_RESTART && !resting) show(Mode.Off, undefined)
        else if (uptime > RESTART_WHEN_IDLE && resting && store.isSaved()) ds.reboot()
    }

    /** The player is waiting for the board's own screen. The panel and the sound come after. */
    async function showThenSettle(): Promise<void> {
        if (tft !== undefined) await display.painters[0].paintNow()
        runner.settleSoon()
    }

    const pad = createStick(scheduler, {
        press: key => {
            if (press(key, ds.millis(), undefined) === Outcome.Played) showThenSettle.start()
        },
        playing: () => (gameKeys === undefined ? undefined : chosen.game.info),
    })
    if (tft !== undefined) {
        const note = sceneOf({
            line: index => (index === 0 ? "This game is on the terminal" : ""),
            cursor: -1,
            cast: undefined,
        })
        display.painters.push(createPainter(createTftOutput(tft, display, note), scheduler))
    }
    for (const link of links)
        connectTerminal(link, cabinet, display, preferences, {
            press,
            settle: runner.settle,
            settleSoon: runner.settleSoon,
            changed: onTerminalChange,
            leave: onLeave,
            pad,
        })
    cabinet.listener = {
        pad,
        pauseButton,
        buzzerFitted: () => enter(mode),
        isPlaying: () => mode === Mode.Playing,
        poll: restartIfOld,
    }
    showTitle()
}
