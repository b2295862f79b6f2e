import * as ds from "@devicescript/core"
import { NEVER } from "../common/time"
import type { Scheduler, SetAlarm } from "./cabinet"
import { collectGarbage } from "./heap"
import { lastSentAt } from "./server"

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
const SHORT_NAP = 2
/** After a key or a job's step, a packet is on its way out, which takes up the first of the nap. */
const LONG_NAP = 3
/** A nap and a turn. A Pico stays awake for 25 ms longer than it is asked to, which covers the longest. */
const TURN_MILLIS = 8
/** An alarm that is this late goes before one that was made after it. */
const PATIENCE_MILLIS = 20
/** For this long after a key, another is expected. */
const TYPING_MILLIS = 1000
/** A flood of keys must not hold up the clock for good. */
const MOST_NAPS = 3
/** A chip that is slow to wake is quicker at its work, and naps only after so many steps. */
const STEPS_A_NAP = 8
/** So many turns leave about half of the garbage that starts a collection. */
const TURNS_A_COLLECTION = 3
/** The lull that a collection wants, less a millisecond for each turn: soon it would come anyway. */
const COLLECTION_MILLIS = 10

/**
 * One fiber hands out the turns: it naps, and then rings one alarm or runs one step of a job.
 * If each had a timer of its own, one would always be due, and the runtime would get no turn.
 */
export function createScheduler(quirks: Quirks): Scheduler {
    const { stayAwake, isPromptToWake } = quirks
    const shortNap = isPromptToWake ? SHORT_NAP : 0
    const longNap = isPromptToWake ? LONG_NAP : 0
    /** For each alarm. */
    const dues: number[] = []
    const rings: ((now: number) => void)[] = []
    /** No alarm is due before this. */
    let firstDue = NEVER
    const steps: (() => void)[] = []
    let stepCount = 0
    /** Alarms go before jobs, but not twice in a row. */
    let isJobsTurn = false
    /** It is suspended, with nothing to do. Resuming it twice before it runs does no harm. */
    let isIdle = false
    let isLent = false
    let typingUntil = 0
    let nap = longNap
    /** Since the last collection. */
    let turns = 0
    const fiber = run.start()

    async function sleep(millis: number): Promise<void> {
        if (millis <= LONGEST_EXACT_WAIT) stayAwake(millis)
        await ds.suspend(millis === NEVER ? undefined : millis)
    }

    async function letPacketOut(): Promise<void> {
        typingUntil = ds.millis() + TYPING_MILLIS
        if (isPromptToWake) await sleep(SHORT_NAP)
    }

    function wake(): void {
        if (isIdle && !isLent) fiber.resume(undefined)
    }

    function lendTurns(lent: boolean): void {
        isLent = lent
        wake()
    }

    function later(step: () => void): void {
        steps[stepCount++] = step
        wake()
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
            wake()
        }
    }

    /** Of the alarms that are due, if any still is, rings the one that was made last. */
    function ringOne(now: number): void {
        let index = -1
        firstDue = NEVER
        for (let i = dues.length - 1; i >= 0; i--) {
            const due = dues[i]
            if (due === NEVER) continue
            if (index < 0 && due <= now) index = i
            else {
                if (due < firstDue) firstDue = due
                if (due < now - PATIENCE_MILLIS) index = i
            }
        }
        if (index < 0) return
        dues[index] = NEVER
        rings[index](now)
        isJobsTurn = stepCount > 0
        nap = shortNap
    }

    function takeTurn(now: number): void {
        if (firstDue <= now && !isJobsTurn) return ringOne(now)
        if (stepCount === 0) return
        const step = steps[0]
        steps.insert(0, -1)
        stepCount--
        isJobsTurn = false
        step()
    }

    async function offerTurn(): Promise<void> {
        const now = ds.millis()
        if (now >= typingUntil) return takeTurn(now)
        // A fiber that the bus wakes goes before a key, so keys need the naps after all.
        lendTurns(false)
        await breathe()
        lendTurns(true)
    }

    /**
     * Sleeps until the nap before the next alarm, or until there is a step. While a game's clock
     * runs, it first uses the lull to collect garbage, so that no hop or tick has to.
     */
    async function rest(now: number): Promise<void> {
        const hasAlarm = firstDue !== NEVER && !isLent
        if (hasAlarm && turns >= TURNS_A_COLLECTION && firstDue > now + COLLECTION_MILLIS - turns) {
            turns = -1
            return later(collectGarbage)
        }
        nap = longNap
        isIdle = true
        await sleep(hasAlarm ? firstDue - longNap - now : NEVER)
        isIdle = false
    }

    async function run(): Promise<void> {
        let lateNaps = 0
        while (true) {
            const start = ds.millis()
            if (isLent || (stepCount === 0 && firstDue > start + longNap)) {
                await rest(start)
                continue
            }
            const end = start + nap
            stayAwake(TURN_MILLIS)
            await ds.sleep(nap)
            const now = ds.millis()
            nap = longNap
            // Another fiber has kept the runtime waiting if the nap ends late, or with a packet to go.
            const wasKept = now > end || now < lastSentAt() + SHORT_NAP
            if (wasKept && isPromptToWake && ++lateNaps < MOST_NAPS) continue
            lateNaps = 0
            if (!isLent) takeTurn(now)
            // `millis` stands still until the fiber yields. Whatever the turn has started goes first.
            await ds.sleep(isPromptToWake ? 1 : 0)
            if (++turns % STEPS_A_NAP === STEPS_A_NAP - 1 && !isPromptToWake) await sleep(SHORT_NAP)
        }
    }

    return { later, breathe, sleep, letPacketOut, lendTurns, offerTurn, createAlarm }
}
