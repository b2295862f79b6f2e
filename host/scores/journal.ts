import { type Digest, FORMAT, seal, unseal } from "../../src/shell/saves"
import { INITIALS } from "../../src/shell/table"
import type { SettingsStore } from "../simulator/cabinet"
import { readDate, writeDate } from "./dates"
import { identify, replayOldLines } from "./format1"
import { History, type Result } from "./history"
import type { Lines } from "./lines"
import { CHOICES, firstKeyOf, isTable, nameOf } from "./names"
import { fromSetting, toSetting } from "./settings"

/** In place of an entry, on the line of a reset. */
const RESET = "reset"

/** The initials are one choice. Every other character of a save is one of its own. */
const fieldsOf = (name: string, body: string): string[] =>
    name === CHOICES ? [body.slice(0, INITIALS), ...body.slice(INITIALS)] : [...body]

/** The saves of a simulator, or a copy of a board's, as a journal of changes: see docs/storage.md. */
export class Journal implements SettingsStore {
    private readonly histories = new Map<string, History>()
    /** The body of each save that is not a table. */
    private readonly choices = new Map<string, string>()

    /** `usual` has, by a save's name, what the firmware takes it to be before it is first written. */
    constructor(
        private readonly lines: Lines,
        readonly digest: Digest,
        readonly usual: Record<string, string>,
        readonly now: () => number = Date.now,
    ) {}

    /** Reads the lines afresh. What others add to them later is not seen until the next call. */
    load(): void {
        this.histories.clear()
        this.choices.clear()
        const oldTables = new Map<string, string[][]>()
        for (const line of this.lines.read()) {
            const format = line.startsWith("1:") ? 1 : FORMAT
            const [key, ...words] = unseal(line, this.digest, format)?.split(" ") ?? []
            if (words.length === 0) continue
            if (!isTable(nameOf(key))) this.replayChoices(nameOf(key), words)
            else if (format === FORMAT) this.replayTable(key, words)
            else if (oldTables.has(key)) oldTables.get(key)?.push(words)
            else oldTables.set(key, [words])
        }
        for (const [key, lines] of oldTables)
            for (const entry of replayOldLines(lines))
                this.historyOf(nameOf(key)).add({ entry, date: 0 })
    }

    /** Takes in the resets that others have added since `load`, and tells whether there are any. */
    loadResets(): boolean {
        let isNews = false
        for (const line of this.lines.read().filter(it => it.includes(RESET))) {
            const [name, entry, date] = unseal(line, this.digest)?.split(" ") ?? []
            if (entry !== RESET || readDate(date) <= this.historyOf(name).reset) continue
            this.replayTable(name, [entry, date])
            isNews = true
        }
        return isNews
    }

    read(): [string, string][] {
        this.load()
        const tables = [...this.histories].map(([name, history]) => [name, history.table()])
        return [...tables, ...this.choices].map(([name, body]) => [
            firstKeyOf(name),
            toSetting(body, this.digest),
        ])
    }

    /** Keeps what the firmware has written. Its new games get `date`, or else this computer's. */
    write(key: string, value: string, date?: number): void {
        const name = nameOf(key)
        const body = unseal(fromSetting(value) ?? "", this.digest)
        if (body === undefined) return
        if (!isTable(name)) return this.keepChoices(name, body)
        const history = this.historyOf(name)
        date ??= Math.max(this.now(), history.latest)
        for (const entry of identify(body))
            this.keepResult(name, { entry, date: history.dateOf(entry) ?? date })
    }

    /** Change it only through the journal. */
    historyOf(name: string): History {
        const history = this.histories.get(name) ?? new History()
        this.histories.set(name, history)
        return history
    }

    choicesOf(name: string): string | undefined {
        return this.choices.get(name)
    }

    keepResult(name: string, result: Result): void {
        const news = this.historyOf(name).add(result)
        if (news) this.append(name, news.entry, writeDate(news.date))
    }

    keepReset(name: string, date: number): void {
        const history = this.historyOf(name)
        if (date <= history.reset) return
        history.reset = date
        this.append(name, RESET, writeDate(date))
    }

    keepChoices(name: string, body: string): void {
        if (body === this.choices.get(name)) return
        const before = this.choices.get(name) ?? this.usual[name] ?? ""
        this.choices.set(name, body)
        this.append(name, body, before)
    }

    /** Empties a table. Whatever the clock says, that follows all in it, and any game dated `after`. */
    reset(name: string, after = 0): void {
        this.keepReset(name, Math.max(this.now(), this.historyOf(name).latest + 1, after + 1))
    }

    private append(...words: string[]): void {
        this.lines.append(seal(words.join(" ").trimEnd(), this.digest))
    }

    private replayTable(name: string, [entry, date]: string[]): void {
        const history = this.historyOf(name)
        if (entry === RESET) history.reset = Math.max(history.reset, readDate(date))
        else history.add({ entry, date: readDate(date) })
    }

    /** Takes only what a window has changed, so that it does not undo another's. */
    private replayChoices(name: string, [after, before = ""]: string[]): void {
        const was = fieldsOf(name, before)
        const current = fieldsOf(name, this.choices.get(name) ?? after)
        const merged = fieldsOf(name, after).map((it, i) =>
            it === was[i] ? (current[i] ?? it) : it,
        )
        this.choices.set(name, merged.join(""))
    }
}
