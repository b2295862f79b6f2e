import { withEntry } from "../../src/shell/table"
import { identityOf, isSigned } from "./entries"
import { isOld, withoutSuperseded } from "./format1"

/** One player's game. Its date, in milliseconds, only tells which side of a reset it lies on. */
export interface Result {
    readonly entry: string
    readonly date: number
}

/**
 * All that is known of one table. It is only ever added to, so neither the order in which news
 * comes nor hearing it twice changes which games are in it.
 */
export class History {
    /** Games from before this date do not count. */
    reset = 0
    private readonly byIdentity = new Map<string, Result>()

    /** In the order that they became known. */
    get results(): Result[] {
        return [...this.byIdentity.values()]
    }

    /** The date of the last game or reset. */
    get latest(): number {
        return this.results.reduce((latest, { date }) => Math.max(latest, date), this.reset)
    }

    dateOf(entry: string): number | undefined {
        return this.byIdentity.get(identityOf(entry))?.date
    }

    /** Takes a game in. If that is news, it gives the game as it is now known. */
    add({ entry, date }: Result): Result | undefined {
        const known = this.byIdentity.get(identityOf(entry))
        const result = {
            entry: known && isSigned(known.entry) ? known.entry : entry,
            // Format 1 is older than any reset.
            date: isOld(entry) ? 0 : Math.max(date, known?.date ?? 0),
        }
        if (result.entry === known?.entry && result.date === known.date) return undefined
        this.byIdentity.set(identityOf(entry), result)
        return result
    }

    /** The top ten, as the firmware stores it. */
    table(): string {
        const entries = this.results
            .filter(({ date }) => date >= this.reset)
            .sort((a, b) => a.date - b.date)
            .map(({ entry }) => entry)
        return withoutSuperseded(entries).reduce(withEntry, "")
    }
}
