import { INSTRUCTION_WIDTH, SETTING_LABEL_WIDTH, SETTING_VALUE_WIDTH } from "../games/game"
import { Action } from "./actions.packed"
import { changeSetting, Cartridge, SETTING_BYTES } from "./library"
import { Situation } from "./mode"
import { FIRST_NOTE, FIRST_ROW, HEADING, Page, ROWS } from "./page"
import type { Store } from "./store"

/** What the cursor is on, if not one of the chosen game's settings, which count from 0. */
enum Item {
    Game = -1,
    Scores = -2,
    Sound = -3,
}

/** The title: the games, with the chosen one's settings under it, then the high scores and the sound. */
export interface Menu extends Page {
    chosen: Cartridge
    item(): number
    /**
     * Takes one of the title's actions, and returns what is left for the shell to do: `Choose` if
     * only the menu has changed. `numbered` is the game that has the key's number, if any.
     */
    act(action: Action, numbered: Cartridge): Action
}

export interface MenuOptions {
    readonly games: Cartridge[]
    readonly chosen: Cartridge
    settingCount(cartridge: Cartridge): number
    situation(): Situation
    readonly store: Store
}

export function createMenu(options: MenuOptions): Menu {
    const { games, settingCount, situation } = options
    /** The chosen game's row, and how many rows of settings follow it. */
    let place = 0
    let settings = 0
    let row = 0
    /** The rows that have scrolled off the top. */
    let hidden = 0
    const menu: Menu = {
        line,
        cursor: 0,
        cast: undefined,
        chosen: options.chosen,
        item,
        act,
    }

    function rowCount(): number {
        const canSound = (situation() & (Situation.Sounding | Situation.Muted)) !== 0
        return games.length + settings + (canSound ? 2 : 1)
    }

    function itemAt(row: number): number {
        if (row > place && row <= place + settings) return row - place - 1
        return Math.min(Item.Game, Item.Scores + games.length + settings - row)
    }

    function item(): number {
        return itemAt(row)
    }

    function open(cartridge: Cartridge): void {
        menu.chosen = cartridge
        menu.cast = cartridge.game.info.cast
        row = place = games.indexOf(cartridge)
        settings = settingCount(cartridge)
    }

    function move(step: number): void {
        row = (row + step + rowCount()) % rowCount()
        if (item() === Item.Game) open(games[row > place ? row - settings : row])
        hidden = Math.max(0, Math.min(row, Math.max(row, place + settings) + 1 - ROWS))
        menu.cursor = FIRST_ROW + row - hidden
    }

    /** Puts the cursor on a game's first setting, or on the game if it has none. */
    function choose(cartridge: Cartridge): void {
        if (games.indexOf(cartridge) < 0) return
        open(cartridge)
        move(Math.min(1, settings))
    }

    function act(action: Action, numbered: Cartridge): Action {
        const here = item()
        if (action === Action.Select && here === Item.Sound) return Action.Mute
        if (action === Action.Select && here === Item.Scores) return Action.Scores
        if (action === Action.Select || action === Action.Start) return Action.NewGame
        const step = action === Action.Up || action === Action.Left ? -1 : 1
        if (action === Action.Choose) choose(numbered)
        else if (action === Action.Up || action === Action.Down) move(step)
        else if (action !== Action.Left && action !== Action.Right) return action
        else if (here >= 0) changeSetting(menu.chosen, here, step, options.store)
        return Action.Choose
    }

    function line(index: number): string {
        const { info } = menu.chosen.game
        if (index >= FIRST_NOTE) {
            const start = (index - FIRST_NOTE) * INSTRUCTION_WIDTH
            return info.instructions.slice(start, start + INSTRUCTION_WIDTH)
        }
        const row = index - FIRST_ROW + hidden
        const item = itemAt(row)
        if (index === HEADING || item < Item.Sound) return ""
        if (item === Item.Scores) return "  High scores"
        if (item === Item.Sound) {
            if (row >= rowCount()) return ""
            return (situation() & Situation.Muted) === 0 ? "  Sound on" : "  Sound off"
        }
        if (item === Item.Game) {
            const cartridge = games[row > place ? row - settings : row]
            return `${cartridge.index < 9 ? cartridge.index + 1 : " "} ${cartridge.game.info.name}`
        }
        const label = item * SETTING_LABEL_WIDTH
        const number = info.settings[SETTING_BYTES * item + 2] + menu.chosen.settings[item]
        const value = settings * SETTING_LABEL_WIDTH + number * SETTING_VALUE_WIDTH
        const texts = info.settingTexts
        return `   ${texts.slice(label, label + SETTING_LABEL_WIDTH)}<${texts.slice(value, value + SETTING_VALUE_WIDTH)}>`
    }

    open(games.indexOf(options.chosen) < 0 ? games[0] : options.chosen)
    move(0)
    return menu
}
