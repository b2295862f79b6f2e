// The stored formats: see docs/storage.md. The desktop side reads and writes them with this file too.

const VERSION = "1:"
const CHECKSUM = 8
/** A save that cannot be read is left alone, and the key with the next suffix is used. */
export const SUFFIXES = "abcd"

/** Gives the SHA-256 of a text in hexadecimal. */
export type Digest = (text: string) => string

export function seal(body: string, digest: Digest): string {
    const text = `${VERSION}${body}:`
    return text + digest(text).slice(0, CHECKSUM)
}

/** The body of a save, unless that is damaged or of another version. */
export function unseal(save: string, digest: Digest): string | undefined {
    const body = save.slice(VERSION.length, Math.max(VERSION.length, save.length - CHECKSUM - 1))
    return seal(body, digest) === save ? body : undefined
}

/** The last initials, the theme and the sound, before any has been chosen. */
export const USUAL_CHOICES = "AAA--"
/** A game's setting is stored as one character: its value, with this added. */
export const FIRST_VALUE = 0x30
