import * as ds from "@devicescript/core"
import type { Scheduler } from "../cabinet/cabinet"
import { NEVER } from "../common/time"

/** Sets the one time at which an alarm rings, by `ds.millis()`. While that is `NEVER`, no timer runs. */
export type SetAlarm = (time: number) => void

/** Each alarm is a fiber. */
export function createAlarm(scheduler: Scheduler, ring: (now: number) => void): SetAlarm {
    let due = NEVER
    const fiber = run.start()

    async function run(): Promise<void> {
        while (true) {
            const now = ds.millis()
            if (now < due) await scheduler.sleep(due === NEVER ? NEVER : due - now)
            else {
                due = NEVER
                ring(now)
                if (due <= now) await scheduler.breathe()
            }
        }
    }

    return time => {
        if (time === due) return
        due = time
        if (fiber.suspended) fiber.resume(undefined)
    }
}
