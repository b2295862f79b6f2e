import { Game, GameInfo, SettingByte, Trait } from "../games/game"
import { FIRST_VALUE, Save } from "./saves"
import type { Store } from "./store"
import { upgradeTable } from "./table"

/** A game with all that is stored for it. */
export interface Cartridge {
    readonly game: Game
    /** Its place in list.json. */
    readonly index: number
    readonly scores: Save
    /** Which value each setting has. */
    readonly settings: Buffer
    readonly savedSettings: Save | undefined
}

export async function loadLibrary(games: (Game | undefined)[], store: Store): Promise<Cartridge[]> {
    const library: Cartridge[] = []
    for (let index = 0; index < games.length; index++) {
        const game = games[index]
        if (game === undefined) continue
        const { info } = game
        const settings = usualSettingsOf(info)
        const savedSettings = settings.length > 0 ? await store.open(info.settingsName) : undefined
        for (let i = 0; i < settings.length; i++) {
            const value = (savedSettings as Save).body.charCodeAt(i) - FIRST_VALUE
            if (value >= 0 && value < settingByte(info, i, SettingByte.Values)) settings[i] = value
        }
        const scores = await store.open(info.scoresName, upgradeTable)
        library.push({ game, index, scores, settings, savedSettings })
    }
    return library
}

export function settingByte(info: GameInfo, setting: number, byte: SettingByte): number {
    return info.settings[setting * SettingByte.Count + byte]
}

export function usualSettingsOf(info: GameInfo): Buffer {
    const settings = Buffer.alloc(info.settings.length / SettingByte.Count)
    for (let i = 0; i < settings.length; i++) settings[i] = settingByte(info, i, SettingByte.Usual)
    return settings
}

/** The game at this place in list.json, if the firmware has it. */
export function gameAt(library: Cartridge[], index: number): Cartridge | undefined {
    for (const cartridge of library) if (cartridge.index === index) return cartridge
    return undefined
}

export function demoGameOf(library: Cartridge[]): Cartridge | undefined {
    for (const cartridge of library)
        if ((cartridge.game.info.traits & Trait.HasDemo) !== 0) return cartridge
    return undefined
}

export function boxGameOf(library: Cartridge[]): Cartridge | undefined {
    for (const cartridge of library) if (cartridge.game.boxView !== undefined) return cartridge
    return undefined
}

/** Steps a setting to its next or previous value. One with two values goes round. */
export function changeSetting(
    cartridge: Cartridge,
    setting: number,
    step: number,
    store: Store,
): void {
    const { settings } = cartridge
    const values = settingByte(cartridge.game.info, setting, SettingByte.Values)
    const value = settings[setting] + step
    if (values === 2) settings[setting] ^= 1
    else if (value >= 0 && value < values) settings[setting] = value
    let body = ""
    for (let i = 0; i < settings.length; i++) body += String.fromCharCode(FIRST_VALUE + settings[i])
    store.set(cartridge.savedSettings as Save, body)
}
