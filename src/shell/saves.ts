// What is stored under one key: see docs/storage.md. The desktop side uses this file too.

/** The format that is written. Format 1 differs only in its tables, whose entries have no id. */
export const FORMAT = 2
const CHECKSUM = 8
/** A save that cannot be read is left alone, and the key with the next suffix is used. */
const SUFFIXES = "abcd"

/** The last initials, the theme and the sound, before any has been chosen. */
export const USUAL_CHOICES = "AAA--"
/** A game's setting is stored as one character: its value, with this added. */
export const FIRST_VALUE = 0x30

/** Gives the SHA-256 of a text in hexadecimal. */
export type Digest = (text: string) => string

/** Turns a body of format 1 into one of `FORMAT`. */
export type Upgrade = (body: string) => string

export interface Save {
    body: string
    /** With every suffix taken by something unreadable there is none. */
    readonly key: string | undefined
}

export interface SaveSource {
    /** The text stored under a key, if any. */
    load(key: string): Promise<string | undefined>
    readonly digest: Digest
}

export function seal(body: string, digest: Digest, format = FORMAT): string {
    const text = `${format}:${body}:`
    return text + digest(text).slice(0, CHECKSUM)
}

/** The body of a sealed text, unless that is damaged or of another format. */
export function unseal(text: string, digest: Digest, format = FORMAT): string | undefined {
    const start = "1:".length
    const body = text.slice(start, Math.max(start, text.length - CHECKSUM - 1))
    return seal(body, digest, format) === text ? body : undefined
}

/** Reads the save that is in use under a name. One that was never written has the body `""`. */
export async function findSave(source: SaveSource, name: string, upgrade?: Upgrade): Promise<Save> {
    for (let i = 0; i < SUFFIXES.length; i++) {
        const key = `${name}.${SUFFIXES[i]}`
        const text = await source.load(key)
        const body = text === undefined ? "" : unseal(text, source.digest)
        if (body !== undefined) return { body, key }
        const old = unseal(text as string, source.digest, 1)
        if (old !== undefined) return { body: upgrade === undefined ? old : upgrade(old), key }
    }
    return { body: "", key: undefined }
}
