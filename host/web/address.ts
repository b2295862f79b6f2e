import type { GameListing } from "../catalogue"
import type { StartOptions } from "../link/client"

/** What an address such as `?game=arcade&level=3&seed=7` asks for. What makes no sense is left out. */
export function startOptionsOf(search: string, games: GameListing[]): StartOptions {
    const query = new URLSearchParams(search)
    const numberOf = (name: string): number | undefined =>
        /^\d+$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined
    const game = games.findIndex(({ id }) => id === query.get("game"))
    const level = Math.min(numberOf("level") ?? 1, games[Math.max(0, game)].levels)
    return { seed: numberOf("seed"), game: game < 0 ? undefined : game, level }
}
