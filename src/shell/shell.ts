import * as ds from "@devicescript/core"
import type { Cabinet, Link, Wishes } from "../cabinet/cabinet"
import { DARK, panelLamps, Rgb } from "../cabinet/panel"
import type { Game } from "../games/game"
import { Play, Sound } from "../games/play"
import { Key, KeyDecoder } from "../terminal/keys"
import { Paper } from "../terminal/screen"
import { Clock } from "./clock"
import { Display, Painter } from "./display"
import type { Caption } from "./frame"
import { Jukebox } from "./jukebox"
import { TitleView } from "./title"

enum Mode {
    Title,
    Playing,
    Paused,
    Over,
    Off,
}

enum ShellKey {
    Zero = 0x30,
    Go = 0x67, // g
    Menu = 0x6d, // m
    Mute = 0x6e, // n
    Pause = 0x70, // p
    Theme = 0x74, // t
}

/** By `Mode`. */
const CAPTIONS: Caption[] = [
    { banner: "", keys: "g start   t theme   space quit", paper: Paper.Blue },
    {
        banner: "",
        keys: "p pause   g new game   m title   t theme   space quit",
        paper: Paper.Black,
    },
    { banner: "PAUSED", keys: "p or the pause button plays on", paper: Paper.Blue },
    { banner: "GAME OVER", keys: "g new game   m title   space quit", paper: Paper.Magenta },
]

/** Runs any game: the title, the keys that all games share, the clock and the panel. */
export class Shell {
    private mode = Mode.Title
    private play: Play | undefined
    private game: Game
    private stage = 0
    private seed: number | undefined
    private terminals = 0
    private readonly display: Display
    private readonly clock: Clock
    private readonly jukebox: Jukebox

    constructor(
        private readonly cabinet: Cabinet,
        private readonly games: Game[],
    ) {
        this.game = games[0]
        this.display = new Display(cabinet)
        this.jukebox = new Jukebox(cabinet, this.display.ring)
        this.clock = new Clock(cabinet, this.tick)
    }

    start(): void {
        for (const link of this.cabinet.links) this.connect(link)
        this.cabinet.onPause(this.pressButton)
        this.showTitle()
    }

    private connect(link: Link): void {
        const self = this
        const painter = this.display.addPainter(link)
        const decoder = new KeyDecoder()
        link.listen({
            receive: bytes => {
                const now = ds.millis()
                const length = bytes.length
                for (let i = 0; i < length; i++) {
                    const key = decoder.feed(bytes[i], now)
                    // What was typed along with a quit must not undo it.
                    if (key !== Key.None && !self.press(key, now, painter)) return
                }
            },
            press: key => self.press(key, ds.millis(), painter),
            attach: wishes => {
                self.attach(wishes)
                painter.repaint()
            },
            repaint: painter.repaint,
            detach: this.detach,
        })
    }

    private attach(wishes: Wishes | undefined): void {
        this.terminals++
        if (wishes === undefined) return
        this.seed = wishes.seed
        if (wishes.plain && this.display.colour) this.toggleTheme()
        if (this.mode === Mode.Off) this.showTitle()
    }

    private detach(): void {
        this.terminals--
        if (this.terminals === 0 && this.mode === Mode.Playing) this.togglePause()
    }

    /** False once the player has quit. */
    private press(key: number, now: number, painter: Painter): boolean {
        if (this.mode === Mode.Playing) {
            const play = this.play as Play
            const news = play.news
            if (this.game.key(play, key, now - this.clock.startedAt)) {
                if (play.news === news) this.display.refresh()
                else this.follow(play)
                return true
            }
        }
        this.command(key, painter)
        return this.mode !== Mode.Off
    }

    private command(key: number, painter: Painter): void {
        const mode = this.mode
        if (mode === Mode.Over) this.hush()
        if (mode === Mode.Off) this.showTitle()
        else if (key === Key.Repaint) painter.repaint()
        else if (key === ShellKey.Pause) this.togglePause()
        else if (mode === Mode.Paused) return
        else if (key === ShellKey.Go) this.newGame()
        else if (key === ShellKey.Menu) this.showTitle()
        else if (key === ShellKey.Theme) this.toggleTheme()
        else if (key === ShellKey.Mute) this.jukebox.muted = !this.jukebox.muted
        else if (key === Key.Space) this.quit()
        else if (mode !== Mode.Title) return
        else if (this.game.setUp?.key(key) === true) this.display.refresh()
        else this.choose(key - ShellKey.Zero)
    }

    private pressButton(): void {
        if (this.mode === Mode.Playing || this.mode === Mode.Paused) return this.togglePause()
        if (this.hush()) return
        const game = this.games.find(game => game.standalone === true)
        if (game === undefined) return
        this.game = game
        this.newGame()
    }

    private tick(now: number): void {
        const play = this.play
        if (play === undefined) return
        const news = play.news
        const changed = play.advance(now)
        if (play.news !== news) return this.follow(play)
        this.clock.setAlarm(play.due)
        if (changed) this.display.refresh()
    }

    /** Brings the screen, the panel and the clock into line with the game. */
    private follow(play: Play): void {
        let rgb = Rgb.Green
        if (play.over) {
            if (this.mode !== Mode.Over) this.enter(Mode.Over)
            rgb = Rgb.Purple
        } else if (this.mode === Mode.Paused) rgb = Rgb.Blue
        else if (play.blinks > 0) rgb = (play.blinks & 1) === 0 ? Rgb.Red : Rgb.Off
        this.display.showPanel(panelLamps(play.level, play.lives, rgb))
        this.clock.setAlarm(play.due)
        if (play.sound !== Sound.None) this.jukebox.play(play.sound)
        play.sound = Sound.None
        if (play.stage !== this.stage) this.showPlay(play)
        else this.display.refresh()
    }

    private enter(mode: Mode): void {
        this.mode = mode
        this.display.showCaption(CAPTIONS[mode])
    }

    private showPlay(play: Play): void {
        const game = this.game
        this.stage = play.stage
        this.display.show(screen => game.view(play, screen))
    }

    private newGame(): void {
        const play = this.game.start(this.seed ?? ds.millis())
        this.play = play
        this.clock.restart()
        this.enter(Mode.Playing)
        this.showPlay(play)
        this.follow(play)
    }

    private togglePause(): void {
        if (this.mode === Mode.Playing) {
            this.clock.stop()
            this.enter(Mode.Paused)
        } else if (this.mode === Mode.Paused) {
            this.clock.resume()
            this.enter(Mode.Playing)
        } else return
        const play = this.play as Play
        this.hide(this.mode === Mode.Paused)
        this.follow(play)
    }

    private hide(hidden: boolean): void {
        if (this.play?.hide !== undefined) this.play.hide(hidden)
    }

    private hush(): boolean {
        return this.play?.hush !== undefined && this.play.hush()
    }

    private toggleTheme(): void {
        this.display.colour = !this.display.colour
        this.display.show(this.display.scene)
    }

    private choose(number: number): void {
        const game = this.games.find(game => game.number === number)
        if (game === undefined || game === this.game) return
        this.game = game
        this.showTitle()
    }

    private showTitle(): void {
        const games = this.games
        const chosen = games.indexOf(this.game)
        this.leaveGame(Mode.Title, panelLamps(0, 0, Rgb.White))
        this.display.show(screen => new TitleView(games, chosen, screen))
    }

    private quit(): void {
        this.leaveGame(Mode.Off, DARK)
        this.display.show(undefined)
    }

    private leaveGame(mode: Mode, lamps: number): void {
        this.hide(true)
        this.play = undefined
        this.clock.restart()
        this.enter(mode)
        this.display.showPanel(lamps)
    }
}
