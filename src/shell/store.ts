import type { Cabinet } from "../cabinet/cabinet"
import { createPacketWait } from "../loop/packets"
import { Priority } from "../loop/tuning"
import { findSave, Save, seal, Upgrade } from "./saves"
import { ID } from "./table"

/** Keeps what outlasts a power cycle. */
export interface Store {
    /** Reads a save. One that was never written has the body `""`. */
    open(name: string, upgrade?: Upgrade): Promise<Save>
    /** The only way to change a save. One that has no key lasts until power-off. */
    set(save: Save, body: string): void
    /** An id for an entry of a table. It is random, as a wiped board has neither clock nor count. */
    newId(): string
    /** While a game is running, a board's flash must not be written: that can stop it for 0.1 s. */
    setPlaying(playing: boolean): void
    isSaved(): boolean
}

export function createStore(cabinet: Cabinet): Store {
    const { storage } = cabinet
    const unsaved: Save[] = []
    let held = false
    const wake = cabinet.loop.job(Priority.Chore, writeNext, createPacketWait())

    function set(save: Save, body: string): void {
        if (body === save.body) return
        save.body = body
        if (save.key !== undefined && unsaved.indexOf(save) < 0) unsaved.push(save)
        wake()
    }

    function setPlaying(playing: boolean): void {
        held = playing && storage.stalls
        if (unsaved.length > 0) wake()
    }

    async function writeNext(): Promise<boolean> {
        if (held || unsaved.length === 0) return false
        const save = unsaved.shift() as Save
        await storage.save(save.key as string, seal(save.body, storage.digest))
        return unsaved.length > 0
    }

    return {
        open: async (name, upgrade) => await findSave(storage, name, upgrade),
        set,
        newId: () => storage.randomHex(ID),
        setPlaying,
        isSaved: () => unsaved.length === 0,
    }
}
