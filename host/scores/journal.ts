import { type Digest, seal, unseal } from "../../src/shell/saves"
import { INITIALS, scoreAt, TOP_TEN } from "../../src/shell/table"
import type { SettingsStore } from "../simulator/cabinet"
import type { Lines } from "./lines"
import { beyond, hasSameScore, isTable } from "./merge"

/** An entry of a table, with the mark of the window that made it. */
interface Row {
    entry: string
    readonly window: string | undefined
}

/** Stands for a word that is left out. */
const NONE = "-"

/** The initials are one choice. Every other character of a record is one of its own. */
const fieldsOf = (key: string, body: string): string[] =>
    key.startsWith("choices.") ? [body.slice(0, INITIALS), ...body.slice(INITIALS)] : [...body]

/** Keeps a simulator's settings as a journal of changes: see docs/storage.md. */
export class Journal implements SettingsStore {
    /** The body of each record, as this simulator has it. */
    private bodies = new Map<string, string>()
    private readonly window = Math.random().toString(36).slice(2, 10)
    private readonly ownEntries = new Set<string>()

    /** `usual` has, by a record's name, what the firmware takes it to be before it is first written. */
    constructor(
        private readonly lines: Lines,
        private readonly digest: Digest,
        private readonly usual: Record<string, string>,
    ) {}

    read(): [string, string][] {
        const tables = new Map<string, Row[]>()
        this.bodies = new Map()
        for (const line of this.lines.read()) {
            const [key, ...words] = unseal(line.trim(), this.digest)?.split(" ") ?? []
            if (words.length === 0) continue
            if (!isTable(key)) this.replayChoices(key, words)
            else tables.set(key, replayEntry(tables.get(key) ?? [], words))
        }
        for (const [key, rows] of tables) this.bodies.set(key, rows.map(row => row.entry).join(""))
        return [...this.bodies].map(([key, body]) => [key, JSON.stringify(seal(body, this.digest))])
    }

    write(key: string, value: string): void {
        const before = this.bodies.get(key) ?? this.usual[key.slice(0, -2)] ?? ""
        const after = unseal(JSON.parse(value) as string, this.digest) ?? before
        this.bodies.set(key, after)
        if (!isTable(key)) return this.record(key, after, before)
        const gone = beyond(before, after)
        for (const entry of beyond(after, before)) {
            // An entry that was merely pushed off the end has another score than the new one.
            const signed = gone.find(old => hasSameScore(old, entry))
            const isOwn = signed === undefined || this.ownEntries.has(key + signed)
            this.ownEntries.add(key + entry)
            this.record(key, entry, signed ?? NONE, isOwn ? this.window : "")
        }
    }

    private record(...words: string[]): void {
        this.lines.append(seal(words.join(" ").trimEnd(), this.digest))
    }

    /** Takes only what a window has changed, so that it does not undo another's. */
    private replayChoices(key: string, [after, before = ""]: string[]): void {
        const [was, current] = [before, this.bodies.get(key) ?? after].map(it => fieldsOf(key, it))
        const merged = fieldsOf(key, after).map((it, i) =>
            it === was[i] ? (current[i] ?? it) : it,
        )
        this.bodies.set(key, merged.join(""))
    }
}

function replayEntry(rows: Row[], [entry, signed, window]: (string | undefined)[]): Row[] {
    const row = rows.findLast(it => it.entry === signed && (!window || it.window === window))
    if (row) row.entry = entry as string
    if (row) return rows
    return [...rows, { entry: entry as string, window }]
        .sort((a, b) => scoreAt(b.entry, 0) - scoreAt(a.entry, 0))
        .slice(0, TOP_TEN)
}
