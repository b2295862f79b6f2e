import { Key } from "../../input/keys"
import { Action } from "../actions.packed"
import { gamesOnOffer } from "../audience"
import type { Handler, Shell } from "../handler"
import { demoGameOf, gameAt } from "../library"
import { createMenu, Item } from "../menu"
import { Mode, Situation } from "../mode"
import { sceneOf } from "../page"
import { perform, startGame, toggleMute } from "../perform"

/** Rules that take several pages turn at each beat. */
const BEAT_MILLIS = 5000
const BEATS_TO_DEMO = 4
/** No demo replaces the set-up of a box, as its players may take a quarter of an hour. */
const BEATS_TO_REST = 180

export function openTitle(shell: Shell, cause: Action, typed: string): Handler {
    const { library } = shell
    const chosenBefore = shell.chosen
    const menu = createMenu(shell)
    let beats = 0

    function act(action: Action, key: Key): void {
        awaitDemo()
        if (action === Action.Start || action === Action.Select) select()
        else if (action === Action.Choose) menu.choose(gameAt(library, key - Key.One))
        else if (action === Action.Row) tap(key - Key.Row)
        else if (action === Action.Up) menu.move(-1)
        else if (action === Action.Down) menu.move(1)
        else if (action === Action.Left) menu.change(-1)
        else if (action === Action.Right) menu.change(1)
        else if (action === Action.Scores) showScores()
        else perform(shell, action, key)
    }

    function select(): void {
        const item = menu.item()
        if (item === Item.Sound) toggleMute(shell)
        else if (item === Item.Scores) showScores()
        else startGame(shell, shell.chosen)
    }

    function showScores(): void {
        // The way down past the games has chosen each in turn, which the player did not mean.
        if (situation() !== Situation.OnGame) shell.chosen = chosenBefore
        shell.go(Mode.Scores)
    }

    /** A tap chooses a game, and the next starts it. On a setting, a page goes on to change it. */
    function tap(row: number): void {
        const { chosen } = shell
        if (!menu.point(row) || menu.item() === Item.Setting) return
        shell.spend()
        if (shell.chosen === chosen) select()
    }

    function awaitDemo(): void {
        beats = 0
        shell.wait(BEAT_MILLIS)
    }

    function timeOut(): void {
        const isSettingUpBox =
            situation() === Situation.OnGame && shell.chosen.game.boxView !== undefined
        beats++
        if (!isSettingUpBox && beats === BEATS_TO_DEMO)
            return shell.go(
                demoGameOf(gamesOnOffer(shell)) === undefined ? Mode.Resting : Mode.Demo,
            )
        if (beats === BEATS_TO_REST) return shell.go(Mode.Resting)
        menu.turnRules()
        shell.wait(BEAT_MILLIS)
    }

    function situation(): Situation {
        return menu.item() < Item.Scores ? Situation.OnGame : Situation.None
    }

    if (cause === Action.WakeToGame) menu.choose(gameAt(library, typed.charCodeAt(0) - Key.One))
    shell.show(sceneOf(menu))
    awaitDemo()
    return { act, timeOut, situation }
}
