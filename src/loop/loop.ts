// One loop decides what runs next. All else is a step that does a bounded piece of work and returns.
//
// The VM runs fibers for as long as any is due, and the runtime serves no button and moves no packet
// meanwhile. So the loop naps after each slice of work, and after each packet.
import * as ds from "@devicescript/core"
import { lowestBit } from "../common/bits"
import { NEVER } from "../common/time"
import { collectGarbage } from "./heap"
import { hasHeartbeat, packetLeftAt } from "./packets"
import { PRIORITY_OF_PLACE } from "./places.packed"
import { createTimers } from "./timers"
import {
    COARSE_SLICE_MILLIS,
    COLLECTION_MILLIS,
    LONG_RUN_MILLIS,
    LONGEST_EXACT_WAIT,
    NAP_MILLIS,
    Priority,
    SLICE_MILLIS,
    SLICE_STEPS,
    STEPS_A_COLLECTION,
} from "./tuning"

/** Sets the one time at which an alarm rings, by `ds.millis()`. `NEVER` calls it off. */
export type SetAlarm = (time: number) => void
/** Has a job run at `time`, or as soon as it can. Of two times the earlier holds. */
export type Wake = (time?: number) => void
export type Step = (now: number) => Promise<boolean>

export interface Loop {
    /** Rings once at each time that is set. */
    alarm(priority: Priority, ring: (now: number) => void): SetAlarm
    /**
     * After each wake, runs `step` until it returns false. A step holds up all others, so it must
     * not wait for long: `readyAt` tells from when it will not have to.
     */
    job(priority: Priority, step: Step, readyAt?: () => number): Wake
    /** Waits in a fiber of one's own, for so long after it last woke. */
    readonly sleep: (millis: number) => Promise<void>
}

/** What tells one chip from another. */
export interface Quirks {
    /** A nap ends to the millisecond. An ESP32 wakes its fibers only every 10 ms. */
    readonly isPromptToWake: boolean
    /** Makes sure that waits will end until `time` at least, and tells until when. */
    readonly stayAwakeUntil: (time: number) => number
}

export function createLoop(quirks: Quirks): Loop {
    const { isPromptToWake, stayAwakeUntil } = quirks
    const sliceMillis = isPromptToWake ? SLICE_MILLIS : COARSE_SLICE_MILLIS
    const timers = createTimers()
    /** A task is its place in this list, which its priority decides. */
    const steps: Step[] = []
    // Each of these is a set, with a bit for each task.
    let jobs = 0
    let idlers = 0
    let ready = 0
    let hadTurn = 0
    /** While the loop has nothing to do, the time at which it will look again. Otherwise zero. */
    let looksAt = 0
    let wokenAt = 0
    let napEnd = 0
    let awakeUntil = 0
    let stepsSinceCollection = 0
    const fiber = run.start()

    function addTask(priority: Priority, step: Step): number {
        let task: number = priority
        while (steps[task] !== undefined) task++
        if (PRIORITY_OF_PLACE[task] !== priority)
            throw new RangeError("This priority has no place left: see loop/tuning.ts")
        steps[task] = step
        if (priority === Priority.Idle) idlers |= 1 << task
        return task
    }

    function lookBy(time: number): void {
        if (time >= looksAt) return
        looksAt = 0
        wokenAt = ds.millis()
        fiber.resume(undefined)
    }

    function alarm(priority: Priority, ring: (now: number) => void): SetAlarm {
        // On this VM, awaiting a plain function just calls it.
        const task = addTask(priority, ring as Step)
        return time => {
            ready &= ~(1 << task)
            if (time === timers.timeOf(task)) return
            timers.set(task, time)
            lookBy(time)
        }
    }

    function job(priority: Priority, step: Step, readyAt?: () => number): Wake {
        const task = addTask(priority, readyAt === undefined ? step : stepWhenReady)

        async function stepWhenReady(now: number): Promise<boolean> {
            const time = (readyAt as () => number)()
            if (time <= now) return await step(now)
            wake(time)
            return false
        }

        function wake(time = 0): void {
            if (time === 0) ready |= 1 << task
            else if (time < timers.timeOf(task)) timers.set(task, time)
            lookBy(time)
        }

        jobs |= 1 << task
        return wake
    }

    function stayAwake(until: number): void {
        if (until >= awakeUntil) awakeUntil = stayAwakeUntil(until)
    }

    async function sleep(millis: number): Promise<void> {
        stayAwake(ds.millis() + millis)
        await ds.sleep(millis)
        // One who is in no hurry must not use up a nap, which is meant for the runtime.
        if (millis > NAP_MILLIS && ds.millis() < napEnd) await ds.sleep(napEnd - ds.millis())
    }

    /** The clock stands still while a fiber runs, and moves on when it yields. */
    async function readClock(): Promise<number> {
        await ds.sleep(0)
        const now = ds.millis()
        if (now >= timers.firstTime) ready |= timers.takeDue(now)
        return now
    }

    function isPacketLeaving(now: number): boolean {
        return now < packetLeftAt() && isPromptToWake
    }

    function nextTask(): number {
        if ((ready & ~hadTurn) === 0) hadTurn = 0
        const task = lowestBit(ready & ~hadTurn)
        hadTurn |= 1 << task
        ready &= ~(1 << task)
        return task
    }

    /** Runs a slice of steps. */
    async function work(start: number): Promise<void> {
        let now = start
        let end = start + sliceMillis
        for (let count = 0; count < SLICE_STEPS && now < end; count++) {
            const task = nextTask()
            if (await steps[task](now)) ready |= jobs & (1 << task)
            stepsSinceCollection++
            now = await readClock()
            if (task >= Priority.Pixels) end = now + sliceMillis
            if (now < end && (ready === 0 || isPacketLeaving(now))) return
        }
        napEnd = now + NAP_MILLIS
    }

    /** Waits until the next timer, or until a task is woken. */
    async function idle(now: number): Promise<void> {
        const lull = timers.firstTimeExcept(idlers) - now
        const isClockRunning = lull <= LONGEST_EXACT_WAIT
        const until = timers.firstTime
        hadTurn = 0
        if (
            isClockRunning &&
            lull >= COLLECTION_MILLIS &&
            stepsSinceCollection >= STEPS_A_COLLECTION
        ) {
            // Collecting between a game's steps spares a hop or a tick from it.
            if (now < napEnd) return await sleep(napEnd - now)
            stepsSinceCollection = 0
            collectGarbage()
            return await ds.sleep(0)
        }
        // A computer's heartbeat revives a Pico that has overslept, which is soon enough if it is idle.
        if (isClockRunning || (!hasHeartbeat(now) && until - now <= LONGEST_EXACT_WAIT))
            stayAwake(until)
        looksAt = until
        wokenAt = NEVER
        await ds.suspend(until === NEVER ? undefined : until - now)
        looksAt = 0
        if (ds.millis() - wokenAt >= LONG_RUN_MILLIS) napEnd = ds.millis() + NAP_MILLIS
    }

    async function run(): Promise<void> {
        while (true) {
            const now = ds.millis()
            if (isPacketLeaving(now)) napEnd = packetLeftAt()
            if (now >= timers.firstTime) ready |= timers.takeDue(now)
            if (ready === 0) await idle(now)
            else if (now < napEnd) await sleep(napEnd - now)
            else await work(now)
        }
    }

    return { alarm, job, sleep }
}
