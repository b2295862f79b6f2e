// The times for which tasks wait, as a list in the order of those times. A task is a small number.
import { NEVER } from "../common/time"

export const MOST_TASKS = 31
/** The list starts and ends here. */
const END = MOST_TASKS

export interface Timers {
    /** Gives a task a new time. `NEVER` takes it off the list. */
    set(task: number, time: number): void
    timeOf(task: number): number
    firstTime: number
    /** The first time of any task that is not one of these, which has a bit for each. */
    firstTimeExcept(tasks: number): number
    /** Takes off those whose time has come, and returns a bit for each. */
    takeDue(now: number): number
}

export function createTimers(): Timers {
    const times: number[] = []
    const next = Buffer.alloc(MOST_TASKS + 1)
    const timers: Timers = {
        firstTime: NEVER,
        set,
        timeOf: task => times[task],
        firstTimeExcept,
        takeDue,
    }

    function set(task: number, time: number): void {
        if (times[task] !== NEVER) {
            let before = END
            while (next[before] !== task) before = next[before]
            next[before] = next[task]
        }
        times[task] = time
        if (time !== NEVER) {
            let before = END
            while (times[next[before]] <= time) before = next[before]
            next[task] = next[before]
            next[before] = task
        }
        timers.firstTime = times[next[END]]
    }

    function firstTimeExcept(tasks: number): number {
        let task = next[END]
        while (task !== END && (tasks & (1 << task)) !== 0) task = next[task]
        return times[task]
    }

    function takeDue(now: number): number {
        let due = 0
        let task = next[END]
        for (; times[task] <= now; task = next[task]) {
            times[task] = NEVER
            due |= 1 << task
        }
        next[END] = task
        timers.firstTime = times[task]
        return due
    }

    for (let task = 0; task <= END; task++) times.push(NEVER)
    next[END] = END
    return timers
}
