import type { Cabinet } from "../cabinet/cabinet"
import { INITIALS, makeEntry, rankOf, scoreAt, seal, TOP_TEN, unseal, withEntry } from "./records"

const NO_CHOICES = "AAA--"
const PLAIN = "P"
const MUTED = "M"
/** A record that cannot be read is left alone, and the key with the next suffix is used. */
const SUFFIXES = "abcd"
export const UNRANKED = -1

/** What outlasts a power cycle: a top ten for each game, and the player's choices. */
export interface Keepsakes {
    initials: string
    plain: boolean
    muted: boolean
    table(game: number): string
    /** Never call this during play: a write to flash can stop the board for 0.1 s. */
    saveChoices(): void
    /** Enters a score under the last initials used, and gives its rank or `UNRANKED`. */
    enter(game: number, score: number): number
    sign(game: number, rank: number, initials: string): void
}

export async function loadKeepsakes(cabinet: Cabinet, games: number): Promise<Keepsakes> {
    /** Record 0 is the choices, and the games' tables follow. */
    const bodies: string[] = []
    /** With every suffix taken by something unreadable, a record lasts until power-off. */
    const suffixes = Buffer.alloc(1 + games)
    /** A bit for each record that flash is behind on. */
    let unsaved = 0
    let writing = false

    function keyOf(record: number): string {
        return `${record === 0 ? "choices" : `scores${record}`}.${SUFFIXES[suffixes[record]]}`
    }

    async function load(record: number): Promise<string> {
        for (; suffixes[record] < SUFFIXES.length; suffixes[record]++) {
            const stored = await cabinet.read(keyOf(record))
            const body = stored === undefined ? "" : unseal(stored, cabinet.digest)
            if (body !== undefined) return body
        }
        return ""
    }

    function save(record: number, body: string): void {
        if (body === bodies[record]) return
        bodies[record] = body
        if (suffixes[record] === SUFFIXES.length) return
        unsaved |= 1 << record
        if (!writing) write.start()
        writing = true
    }

    async function write(): Promise<void> {
        for (let record = games; unsaved !== 0; record = (record + games) % (1 + games)) {
            if ((unsaved & (1 << record)) === 0) continue
            await cabinet.breathe()
            unsaved ^= 1 << record
            await cabinet.write(keyOf(record), seal(bodies[record], cabinet.digest))
        }
        writing = false
    }

    function table(game: number): string {
        return bodies[1 + game]
    }

    function saveChoices(): void {
        const { initials, plain, muted } = keepsakes
        save(0, `${initials}${plain ? PLAIN : "-"}${muted ? MUTED : "-"}`)
    }

    function enter(game: number, score: number): number {
        const rank = rankOf(table(game), score)
        if (score === 0 || rank >= TOP_TEN) return UNRANKED
        save(1 + game, withEntry(table(game), rank, makeEntry(keepsakes.initials, score), 0))
        return rank
    }

    function sign(game: number, rank: number, initials: string): void {
        keepsakes.initials = initials
        save(
            1 + game,
            withEntry(table(game), rank, makeEntry(initials, scoreAt(table(game), rank)), 1),
        )
    }

    for (let record = 0; record <= games; record++) bodies.push(await load(record))
    if (bodies[0] === "") bodies[0] = NO_CHOICES
    const keepsakes: Keepsakes = {
        initials: bodies[0].slice(0, INITIALS),
        plain: bodies[0].charAt(INITIALS) === PLAIN,
        muted: bodies[0].charAt(INITIALS + 1) === MUTED,
        table,
        saveChoices,
        enter,
        sign,
    }
    return keepsakes
}
