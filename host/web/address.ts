import type { GameListing } from "../catalogue"
import type { StartOptions } from "../link/client"
import { readGame, readLevel, readSeed, withGameOfLevel } from "../options"

export interface Address {
    readonly options: StartOptions
    /** Why there are no options, for the player. */
    readonly mistake?: string
}

/** What an address such as `?game=arcade&level=3&seed=7` asks for. */
export function readAddress(search: string, games: GameListing[]): Address {
    const query = new URLSearchParams(search)

    function valueOf(name: string, read: (text: string) => number): number | undefined {
        const text = query.get(name)
        return text === null ? undefined : read(text)
    }

    try {
        const seed = valueOf("seed", readSeed)
        const game = valueOf("game", text => readGame(text, games))
        const level = valueOf("level", readLevel)
        return { options: withGameOfLevel({ seed, game, level }, games) }
    } catch (error) {
        return { options: {}, mistake: `${search} is not understood. ${(error as Error).message}` }
    }
}
