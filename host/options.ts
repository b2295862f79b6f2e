// Reads the options that the command and the page's address share. A mistake is a `UserError`.
import type { GameListing } from "./catalogue"
import { UserError } from "./errors"
import type { StartOptions } from "./link/client"

export function wholeNumber(least: number, most: number): (text: string) => number {
    return text => {
        const value = Number(text)
        if (text.trim() !== "" && Number.isInteger(value) && value >= least && value <= most)
            return value
        throw new UserError(`Give a whole number from ${least} to ${most}.`)
    }
}

export const readSeed = wholeNumber(0, 2 ** 32 - 1)
export const readLevel = wholeNumber(1, 255)

/** The place in `games` of the one with this id. */
export function readGame(text: string, games: GameListing[]): number {
    const ids = games.map(({ id }) => id)
    const index = ids.indexOf(text.trim().toLowerCase())
    if (index < 0) throw new UserError(`Choose from ${ids.join(", ")}.`)
    return index
}

/** A level must be one that its game has. With no game, it starts the first. */
export function withGameOfLevel(options: StartOptions, games: GameListing[]): StartOptions {
    const { level, game = 0 } = options
    if (level === undefined) return options
    const { name, levels } = games[game]
    if (level > levels) throw new UserError(`${name} has no level ${level}. Its last is ${levels}.`)
    return { ...options, game }
}
