import { type Digest, rankOf, scoreAt, seal, unseal, withEntry } from "../../src/shell/records"
import type { SettingsStore } from "../simulator/cabinet"
import { beyond, entriesOf, hasSameScore, isTable } from "./merge"

/** Lines of text that can only be added to, which is why two games at once lose nothing. */
export interface Lines {
    read(): string[]
    append(line: string): void
}

/** Keeps a simulator's settings as a journal of changes: see docs/storage.md. */
export class Journal implements SettingsStore {
    /** The body of each record, as this simulator has it. */
    private readonly bodies = new Map<string, string>()

    constructor(
        private readonly lines: Lines,
        private readonly digest: Digest,
    ) {}

    read(): [string, string][] {
        for (const line of this.lines.read()) {
            const change = unseal(line.trim(), this.digest)
            if (change !== undefined) this.replay(change)
        }
        return [...this.bodies].map(([key, body]) => [key, JSON.stringify(seal(body, this.digest))])
    }

    write(key: string, value: string): void {
        const before = this.bodies.get(key) ?? ""
        const after = unseal(JSON.parse(value) as string, this.digest) ?? before
        this.bodies.set(key, after)
        if (!isTable(key)) return this.record(key, after)
        const gone = beyond(before, after)
        for (const entry of beyond(after, before)) {
            // An entry that was merely pushed off the end has another score than the new one.
            this.record(key, entry, ...gone.filter(old => hasSameScore(old, entry)))
        }
    }

    private record(...words: string[]): void {
        this.lines.append(seal(words.join(" "), this.digest))
    }

    private replay(change: string): void {
        const [key, value, signed] = change.split(" ")
        const table = this.bodies.get(key) ?? ""
        const replaced = entriesOf(table).lastIndexOf(signed)
        if (!isTable(key)) this.bodies.set(key, value)
        else if (replaced >= 0) this.bodies.set(key, withEntry(table, replaced, value, 1))
        else this.bodies.set(key, withEntry(table, rankOf(table, scoreAt(value, 0)), value, 0))
    }
}
