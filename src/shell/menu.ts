import {
    INSTRUCTION_WIDTH,
    RULE_WIDTH,
    RULES_A_PAGE,
    SETTING_LABEL_WIDTH,
    SETTING_VALUE_WIDTH,
    SettingByte,
} from "../games/game"
import { Device } from "../input/device"
import { MENU_ROWS } from "../input/keys"
import { NO_PICTURE } from "../stage/stage"
import { gamesOnOffer } from "./audience"
import type { Shell } from "./handler"
import { Cartridge, changeSetting, settingByte } from "./library"
import { Situation } from "./mode"
import type { Page } from "./page"
import { PageScene, TitleLine } from "./page.packed"

/** What a row is, in the order in which they come. */
export enum Item {
    Game,
    Setting,
    Scores,
    Sound,
}

/**
 * The title: the games, with the chosen one's settings under it, then the high scores and the sound.
 * Beside them are the chosen game's rules. The cursor chooses each game that it comes to.
 */
export interface Menu extends Page {
    /** What the cursor is on. */
    item(): Item
    move(step: number): void
    /** Puts the cursor on one of the rows that can be seen. False if that is blank. */
    point(place: number): boolean
    /** Puts the cursor on a game's first setting, or on the game if it has none. */
    choose(cartridge: Cartridge | undefined): void
    /** Steps the setting that the cursor is on. */
    change(step: number): void
    turnRules(): void
}

export function createMenu(shell: Shell): Menu {
    const { cabinet } = shell
    const games = gamesOnOffer(shell)
    /** The chosen game's row, and how many rows of settings follow it. */
    let gameRow = 0
    let settings = 0
    let cursorRow = 0
    /** The rows that have scrolled off the top. */
    let hidden = 0
    let firstRule = 0

    function rowCount(): number {
        const canSound = (shell.situation() & (Situation.Sounding | Situation.Muted)) !== 0
        return games.length + settings + (canSound ? 2 : 1)
    }

    function itemAt(row: number): Item {
        const scoresRow = games.length + settings
        if (row >= scoresRow) return row === scoresRow ? Item.Scores : Item.Sound
        return row > gameRow && row <= gameRow + settings ? Item.Setting : Item.Game
    }

    function gameInRow(row: number): Cartridge {
        return games[row > gameRow ? row - settings : row]
    }

    function open(cartridge: Cartridge): void {
        const hasSwitches =
            cartridge.game.boxView !== undefined && cabinet.box.fittings === "switches"
        shell.chosen = cartridge
        gameRow = games.indexOf(cartridge)
        cursorRow = gameRow
        settings = hasSwitches ? 0 : cartridge.settings.length
        firstRule = 0
    }

    function moveTo(row: number): void {
        cursorRow = row
        if (itemAt(row) === Item.Game) open(gameInRow(row))
        // The game's settings are kept in sight, and so is the row after them, which a finger needs.
        const rowAfter = Math.max(cursorRow, gameRow + settings) + 1
        const lastSeen = Math.min(rowAfter, games.length + settings + 1)
        hidden = Math.max(0, Math.min(cursorRow, lastSeen + 1 - MENU_ROWS))
    }

    function point(place: number): boolean {
        if (hidden + place >= rowCount()) return false
        moveTo(hidden + place)
        return true
    }

    function choose(cartridge: Cartridge | undefined): void {
        if (cartridge === undefined || games.indexOf(cartridge) < 0) return
        open(cartridge)
        moveTo(settings > 0 ? gameRow + 1 : gameRow)
    }

    function change(step: number): void {
        if (itemAt(cursorRow) === Item.Setting)
            changeSetting(shell.chosen, cursorRow - gameRow - 1, step, shell.store)
    }

    function turnRules(): void {
        firstRule += RULES_A_PAGE
        if (firstRule >= shell.chosen.game.info.rulePictures.length) firstRule = 0
    }

    function line(index: number): string {
        const { rules, instructions } = shell.chosen.game.info
        if (index < TitleLine.FirstRule) return rowText(hidden + index)
        if (index < TitleLine.FirstInstruction)
            return piece(rules, firstRule + index - TitleLine.FirstRule, RULE_WIDTH)
        return piece(instructions, index - TitleLine.FirstInstruction, INSTRUCTION_WIDTH)
    }

    function rowText(row: number): string {
        const item = itemAt(row)
        if (item === Item.Setting) return settingText(row - gameRow - 1)
        if (item === Item.Scores)
            return shell.hands.device === Device.Keyboard ? "h High scores" : "  High scores"
        if (item === Item.Game) {
            const { index, game } = gameInRow(row)
            return `${index < 9 ? index + 1 : " "} ${game.info.name}`
        }
        if (row >= rowCount()) return ""
        return shell.preferences.muted ? "  Sound off" : "  Sound on"
    }

    function settingText(setting: number): string {
        const { info } = shell.chosen.game
        const values = info.settingTexts.slice(settings * SETTING_LABEL_WIDTH)
        const value =
            settingByte(info, setting, SettingByte.FirstValue) + shell.chosen.settings[setting]
        const label = piece(info.settingTexts, setting, SETTING_LABEL_WIDTH)
        return `   ${label}<${piece(values, value, SETTING_VALUE_WIDTH)}>`
    }

    open(games.indexOf(shell.chosen) < 0 ? games[0] : shell.chosen)
    moveTo(gameRow)
    return {
        line,
        scene: PageScene.Title,
        cursor: () => cursorRow - hidden,
        picture: index => shell.chosen.game.info.rulePictures[firstRule + index] ?? NO_PICTURE,
        item: () => itemAt(cursorRow),
        move: step => moveTo((cursorRow + step + rowCount()) % rowCount()),
        point,
        choose,
        change,
        turnRules,
    }
}

/** One of the pieces of equal width that a text is made of. */
function piece(text: string, index: number, width: number): string {
    return text.slice(index * width, (index + 1) * width)
}
