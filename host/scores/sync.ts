import { findSave, type SaveSource, unseal } from "../../src/shell/saves"
import { upgradeTable } from "../../src/shell/table"
import { readBoardDates, writeBoardDates } from "./dates"
import { idOf } from "./entries"
import { identify } from "./format1"
import { History } from "./history"
import type { Journal } from "./journal"
import { datesKeyOf, isTable, nameOf } from "./names"
import { fromSetting, toSetting } from "./settings"

export interface BoardStore {
    /** A setting's text, or `""`. */
    getSetting(key: string): Promise<string>
    setSetting(key: string, value: string): Promise<void>
    /** A running game would write its own idea of a save over ours. */
    stopGame(): Promise<void>
}

/** What a board has been given: saves that it had lost, or a reset that it had missed. */
export type Repair = "restored" | "reset"

/** Something that a board lacks. Dates are no repair, as the game does not read them. */
interface Lack {
    readonly key: string
    readonly body: string
    readonly repair?: Repair
}

/** Keeps a board and its copy on this computer alike: see docs/storage.md. */
export class BoardSync {
    /** By table, as of the last comparison. */
    private readonly today = new Map<string, number>()
    private readonly tables = new Map<string, string>()
    private readonly source: SaveSource

    constructor(
        private readonly board: BoardStore,
        private readonly copy: Journal,
    ) {
        const load = async (key: string): Promise<string | undefined> =>
            fromSetting(await board.getSetting(key))
        this.source = { load, digest: copy.digest }
    }

    /** Gives the copy all that the board has. Any release may be running there. */
    async backUp(): Promise<void> {
        await this.compare(this.copy.now())
    }

    /** Gives each what only the other has. After any repair, the board's game is left stopped. */
    async sync(): Promise<Set<Repair>> {
        const now = this.copy.now()
        let lacks = await this.compare(now)
        const repairs = new Set(lacks.flatMap(({ repair }) => repair ?? []))
        if (repairs.size > 0) {
            await this.board.stopGame()
            // A game may have ended meanwhile.
            lacks = await this.compare(now)
        }
        for (const { key, body } of lacks) await this.write(key, body)
        return repairs
    }

    /** Keeps what the game has written since a `sync`. */
    follow(key: string, value: string): void {
        this.copy.write(key, value, this.today.get(nameOf(key)))
    }

    /** Empties every table, here and on each computer that connects later. It leaves the game stopped. */
    async reset(): Promise<void> {
        await this.board.stopGame()
        await this.sync()
        for (const [name, today] of this.today) {
            // The table goes first: a game that is left on a board counts as played since the reset.
            const { key } = await findSave(this.source, name)
            if (key !== undefined) await this.write(key, "")
            this.copy.reset(name, today)
        }
        await this.sync()
    }

    /** A table as the last `sync` has left it. */
    tableOf(name: string): string {
        return this.tables.get(name) ?? ""
    }

    private write(key: string, body: string): Promise<void> {
        return this.board.setSetting(key, toSetting(body, this.copy.digest))
    }

    /** Brings the copy up to date, and lists what the board lacks. */
    private async compare(now: number): Promise<Lack[]> {
        this.copy.load()
        const lacks: Lack[] = []
        for (const name of Object.keys(this.copy.usual)) {
            const found = isTable(name) ? this.compareTable(name, now) : this.compareChoices(name)
            lacks.push(...(await found))
        }
        return lacks
    }

    /** The board's own choices win. */
    private async compareChoices(name: string): Promise<Lack[]> {
        const { key, body } = await findSave(this.source, name)
        const kept = this.copy.choicesOf(name)
        if (body !== "") this.copy.keepChoices(name, body)
        else if (key !== undefined && kept) return [{ key, body: kept, repair: "restored" }]
        return []
    }

    private async compareTable(name: string, now: number): Promise<Lack[]> {
        const { key, body } = await findSave(this.source, name, upgradeTable)
        const datesKey = datesKeyOf(name)
        const datesBody = unseal((await this.source.load(datesKey)) ?? "", this.copy.digest)
        const dates = datesBody === undefined ? undefined : readBoardDates(datesBody)
        const kept = this.copy.historyOf(name)
        // What is played on a board from now on is later than all that is known, whatever the clock says.
        const today =
            dates && dates.today >= kept.latest ? dates.today : Math.max(now, kept.latest + 1)

        // The board's games come first, so that its order of ties stays.
        const entries = identify(body)
        const merged = new History()
        for (const entry of entries)
            merged.add({ entry, date: dates?.restored.get(idOf(entry)) ?? today })
        for (const result of kept.results) merged.add(result)
        merged.reset = Math.max(kept.reset, dates?.reset ?? 0)

        this.copy.keepReset(name, merged.reset)
        for (const result of merged.results) this.copy.keepResult(name, result)
        const table = merged.table()
        this.today.set(name, today)
        this.tables.set(name, table)

        const newDates = writeBoardDates(merged, today)
        const lacks: Lack[] = newDates === datesBody ? [] : [{ key: datesKey, body: newDates }]
        if (key === undefined || table === entries.join("")) return lacks

        const missedReset = entries.some(entry => (merged.dateOf(entry) ?? 0) < merged.reset)
        const repair = missedReset ? "reset" : "restored"
        // A game that was put back must never be on the board without its date, even if the cable is
        // pulled now. So those that go are taken off first, and those that come are added last.
        const staying = entries.filter(
            entry => table.includes(idOf(entry)) || !dates?.restored.has(idOf(entry)),
        )
        if (staying.length < entries.length) lacks.unshift({ key, body: staying.join(""), repair })
        return [...lacks, { key, body: table, repair }]
    }
}
