import type { Cabinet } from "../cabinet/cabinet"
import { seal, SUFFIXES, unseal } from "./saves"

/** Something that outlasts a power cycle. */
export interface Stored {
    /** Change it with `Store.set`. */
    body: string
    /** With every suffix taken by something unreadable there is none, and it lasts until power-off. */
    key: string | undefined
    unsaved: boolean
}

export interface Store {
    /** Reads a record. One that was never written has the body `""`. */
    open(name: string): Promise<Stored>
    set(record: Stored, body: string): void
    /** While a game is running, a board's flash must not be written: that can stop it for 0.1 s. */
    setPlaying(playing: boolean): void
    isSaved(): boolean
}

export function createStore(cabinet: Cabinet): Store {
    const { storage } = cabinet
    const unsaved: Stored[] = []
    let held = false
    let writing = false

    async function open(name: string): Promise<Stored> {
        for (let i = 0; i < SUFFIXES.length; i++) {
            const key = `${name}.${SUFFIXES[i]}`
            const stored = await storage.load(key)
            const body = stored === undefined ? "" : unseal(stored, storage.digest)
            if (body !== undefined) return { body, key, unsaved: false }
        }
        return { body: "", key: undefined, unsaved: true }
    }

    function set(record: Stored, body: string): void {
        if (body === record.body) return
        record.body = body
        if (!record.unsaved) unsaved.push(record)
        record.unsaved = true
        write.start()
    }

    function setPlaying(playing: boolean): void {
        held = playing && storage.stalls
        if (unsaved.length > 0) write.start()
    }

    async function write(): Promise<void> {
        if (writing) return
        writing = true
        while (unsaved.length > 0) {
            await cabinet.scheduler.breathe()
            if (held) break
            const record = unsaved.shift() as Stored
            record.unsaved = false
            await storage.save(record.key as string, seal(record.body, storage.digest))
        }
        writing = false
    }

    return { open, set, setPlaying, isSaved: () => !writing }
}
