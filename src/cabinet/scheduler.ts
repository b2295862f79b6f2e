import * as ds from "@devicescript/core"
import { NEVER } from "../common/time"

/**
 * How fibers wait. The VM runs fibers for as long as any is due, and serves no button or packet
 * meanwhile, so even `ds.sleep(0)` gives the runtime no turn.
 */
export interface Scheduler {
    /** Call between the small steps of a long job. Every few milliseconds the runtime gets a turn. */
    breathe(): Promise<void>
    /** The only safe timed wait. It lasts `millis`, which may be `NEVER`, or until the fiber is resumed. */
    sleep(millis: number): Promise<void>
}

/** What tells one chip from another. */
export interface Quirks {
    /** How long jobs may run before the runtime gets a turn. */
    readonly sliceMillis: number
    /** Makes sure that a wait of so many milliseconds will end. */
    readonly stayAwake: (millis: number) => void
}

/** A longer wait is for the player, and may end a little late. */
const LONGEST_EXACT_WAIT = 1000
/** A flood of keys must not hold up the clock for good. */
const MOST_NAPS = 8
/** The simulator's clock stands still during a run, so steps are counted as well as timed. */
const MOST_STEPS = 24

export function createScheduler(quirks: Quirks): Scheduler {
    const { sliceMillis, stayAwake } = quirks
    /** When the runtime last had a turn, as far as is known. */
    let turnAt = 0
    /** How many fibers are between two steps of a job. */
    let jobs = 0
    let steps = 0

    async function sleep(millis: number): Promise<void> {
        if (millis <= LONGEST_EXACT_WAIT) stayAwake(millis)
        await ds.suspend(millis === NEVER ? undefined : millis)
        if (jobs > 0) return
        turnAt = ds.millis()
        steps = 0
    }

    async function breathe(): Promise<void> {
        jobs++
        // `millis` stands still until the fiber yields.
        await ds.sleep(0)
        if (ds.millis() - turnAt >= sliceMillis || ++steps > MOST_STEPS) await awaitTurn()
        jobs--
    }

    /** A nap that ends on time shows that no other fiber has kept the runtime waiting. */
    async function awaitTurn(): Promise<void> {
        const lastTurn = turnAt
        stayAwake(MOST_NAPS)
        for (let naps = 0; naps < MOST_NAPS; naps++) {
            const end = ds.millis() + 1
            await ds.sleep(1)
            if (turnAt !== lastTurn) return
            if (ds.millis() <= end || sliceMillis > MOST_NAPS) break
        }
        turnAt = ds.millis()
        steps = 0
    }

    return { breathe, sleep }
}
