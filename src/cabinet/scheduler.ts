import * as ds from "@devicescript/core"
import { NEVER } from "../common/time"
import type { Scheduler, SetAlarm } from "./cabinet"

/** What tells one chip from another. */
export interface Quirks {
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
const MOST_LATE_NAPS = 3
/** A chip that is slow to wake is quicker at its work, and naps only after so many steps. */
const STEPS_A_NAP = 8

/**
 * One fiber hands out the turns: it naps, and then rings one alarm or runs one step of a job.
 * If each had a timer of its own, one would always be due, and the runtime would get no turn.
 */
export function createScheduler(quirks: Quirks): Scheduler {
    const { stayAwake, isPromptToWake } = quirks
    /** For each alarm. */
    const dues: number[] = []
    const rings: ((now: number) => void)[] = []
    /** No alarm is due before this. */
    let firstDue = NEVER
    const waiting: (() => void)[] = []
    /** It is suspended, with nothing to do. Resuming it twice before it runs does no harm. */
    let isIdle = false
    const fiber = run.start()

    async function sleep(millis: number): Promise<void> {
        if (millis <= LONGEST_EXACT_WAIT) stayAwake(millis)
        await ds.suspend(millis === NEVER ? undefined : millis)
    }

    async function letPacketOut(): Promise<void> {
        if (isPromptToWake) await sleep(NAP_MILLIS)
    }

    function later(step: () => void): void {
        waiting.push(step)
        if (isIdle) fiber.resume(undefined)
    }

    async function breathe(): Promise<void> {
        const job = ds.Fiber.self()
        // Something else may have resumed it meanwhile.
        later(() => job.suspended && job.resume(undefined))
        await ds.suspend()
    }

    function createAlarm(ring: (now: number) => void): SetAlarm {
        const index = dues.length
        dues.push(NEVER)
        rings.push(ring)
        return time => {
            dues[index] = time
            if (time >= firstDue) return
            firstDue = time
            if (isIdle) fiber.resume(undefined)
        }
    }

    /** Rings the first alarm that is due, if any still is. */
    function ringOne(now: number): void {
        let index = -1
        firstDue = NEVER
        for (let i = 0, count = dues.length; i < count; i++) {
            const due = dues[i]
            if (due <= now && index < 0) index = i
            else if (due < firstDue) firstDue = due
        }
        if (index < 0) return
        dues[index] = NEVER
        rings[index](now)
    }

    async function run(): Promise<void> {
        let lateNaps = 0
        let steps = 0
        /** Alarms go before jobs, but not twice in a row. */
        let hasRung = false
        while (true) {
            // `millis` stands still until the fiber yields, and any fiber that is due then goes first.
            let start = -1
            while (start !== ds.millis()) {
                start = ds.millis()
                await ds.sleep(0)
            }
            const nap = isPromptToWake || ++steps % STEPS_A_NAP === 0 ? NAP_MILLIS + lateNaps : 0
            isIdle = waiting.length === 0 && firstDue > start + nap
            const end = isIdle ? firstDue : start + nap
            await sleep(end === NEVER ? NEVER : end - start)
            const now = ds.millis()
            // Only a sleep that ends on time shows that no other fiber has kept the runtime waiting.
            const isLate = now !== end && isPromptToWake && (isIdle || lateNaps < MOST_LATE_NAPS)
            lateNaps = !isLate ? 0 : isIdle ? 1 : lateNaps + 1
            if (isIdle) steps = 0
            isIdle = false
            if (isLate) continue
            hasRung = firstDue <= now && !(hasRung && waiting.length > 0)
            if (hasRung) ringOne(now)
            else if (waiting.length > 0) (waiting.shift() as () => void)()
        }
    }

    return { later, breathe, sleep, letPacketOut, createAlarm }
}
