import * as ds from "@devicescript/core"
import { NEVER } from "../common/time"
import type { Scheduler } from "./cabinet"

/** What tells one chip from another. */
export interface Quirks {
    /** How long jobs may run before the runtime gets a turn. */
    readonly sliceMillis: number
    /** A nap ends to the millisecond. An ESP32 wakes its fibers only every 10 ms. */
    readonly isPromptToWake: boolean
    /** Makes sure that a wait of so many milliseconds will end. */
    readonly stayAwake: (millis: number) => void
}

/** A longer wait is for the player, and may end a little late. */
const LONGEST_EXACT_WAIT = 1000
/** The clock counts whole milliseconds, so a shorter nap may be over before it has begun. */
const NAP_MILLIS = 2
/** A flood of keys must not hold up the clock for good. */
const MOST_NAPS = 6
/** The simulator's clock stands still during a run, so steps are counted as well as timed. */
const MOST_STEPS = 24

export function createScheduler(quirks: Quirks): Scheduler {
    const { sliceMillis, stayAwake, isPromptToWake } = quirks
    /** When the runtime last had a turn, as far as is known. */
    let turnAt = 0
    let steps = 0

    async function sleep(millis: number): Promise<void> {
        if (millis <= LONGEST_EXACT_WAIT) stayAwake(millis)
        await ds.suspend(millis === NEVER ? undefined : millis)
    }

    async function breathe(): Promise<void> {
        // `millis` stands still until the fiber yields.
        await ds.sleep(0)
        if (ds.millis() - turnAt >= sliceMillis || ++steps > MOST_STEPS) await awaitTurn()
    }

    /** A nap that ends on time shows that no other fiber has kept the runtime waiting. */
    async function awaitTurn(): Promise<void> {
        const lastTurn = turnAt
        stayAwake(MOST_NAPS * NAP_MILLIS)
        for (let naps = 0; naps < MOST_NAPS; naps++) {
            await ds.sleep(0)
            const end = ds.millis() + NAP_MILLIS
            await ds.sleep(NAP_MILLIS)
            if (turnAt !== lastTurn) return
            if (ds.millis() <= end || !isPromptToWake) break
        }
        turnAt = ds.millis()
        steps = 0
    }

    async function letPacketOut(): Promise<void> {
        if (isPromptToWake) await awaitTurn()
    }

    return { breathe, sleep, letPacketOut }
}
