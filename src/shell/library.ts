import type { Game } from "../games/game"
import { FIRST_VALUE } from "./saves"
import type { Store, Stored } from "./store"

export const SETTING_BYTES = 3

/** A game with all that is stored for it. */
export interface Cartridge {
    readonly game: Game
    /** Its place in list.json. */
    readonly index: number
    readonly scores: Stored
    /** Which value each setting has. */
    readonly settings: Buffer
    readonly storedSettings: Stored | undefined
}

export async function loadLibrary(games: Game[], store: Store): Promise<Cartridge[]> {
    const library: Cartridge[] = []
    for (const game of games) {
        const { info } = game
        const settings = Buffer.alloc(info.settings.length / SETTING_BYTES)
        const storedSettings = settings.length > 0 ? await store.open(info.settingsName) : undefined
        for (let i = 0; i < settings.length; i++) {
            const value = (storedSettings as Stored).body.charCodeAt(i) - FIRST_VALUE
            const isValid = value >= 0 && value < info.settings[SETTING_BYTES * i]
            settings[i] = isValid ? value : info.settings[SETTING_BYTES * i + 1]
        }
        const scores = await store.open(info.scoresName)
        library.push({ game, index: library.length, scores, settings, storedSettings })
    }
    return library
}

/** Steps a setting to its next or previous value. One with two values goes round. */
export function changeSetting(
    cartridge: Cartridge,
    setting: number,
    step: number,
    store: Store,
): void {
    const { settings } = cartridge
    const values = cartridge.game.info.settings[SETTING_BYTES * setting]
    const value = settings[setting] + step
    if (values === 2) settings[setting] ^= 1
    else if (value >= 0 && value < values) settings[setting] = value
    let body = ""
    for (let i = 0; i < settings.length; i++) body += String.fromCharCode(FIRST_VALUE + settings[i])
    store.set(cartridge.storedSettings as Stored, body)
}
