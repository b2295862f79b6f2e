import * as ds from "@devicescript/core"
import type { Cabinet } from "../cabinet/cabinet"
import { NEVER } from "../games/play"

/** A stopwatch on the hardware timer, with one alarm. With none set, no timer runs. */
export interface Clock {
    /** While it runs, the hardware time at which it read zero. */
    startedAt: number
    /** Runs from zero, with no alarm yet. */
    restart(ring: ((now: number) => void) | undefined): void
    stop(): void
    resume(): void
    setAlarm(time: number): void
}

export function createClock(cabinet: Cabinet): Clock {
    let stoppedAt: number | undefined
    let alarmAt = NEVER
    let onAlarm: ((now: number) => void) | undefined
    const fiber = run.start()
    const clock: Clock = { startedAt: 0, restart, stop, resume, setAlarm }

    function restart(ring: ((now: number) => void) | undefined): void {
        onAlarm = ring
        clock.startedAt = ds.millis()
        stoppedAt = undefined
        setAlarm(NEVER)
    }

    function stop(): void {
        stoppedAt = ds.millis()
        reconsider()
    }

    function resume(): void {
        clock.startedAt += ds.millis() - (stoppedAt as number)
        stoppedAt = undefined
        reconsider()
    }

    function setAlarm(time: number): void {
        if (time === alarmAt) return
        alarmAt = time
        reconsider()
    }

    function reconsider(): void {
        if (fiber.suspended) fiber.resume(undefined)
    }

    async function run(): Promise<void> {
        while (true) {
            const now = ds.millis() - clock.startedAt
            if (alarmAt === NEVER || stoppedAt !== undefined) await ds.suspend()
            else if (now < alarmAt) await cabinet.sleep(alarmAt - now)
            else {
                alarmAt = NEVER
                if (onAlarm !== undefined) onAlarm(now)
                if (alarmAt <= now) await cabinet.breathe()
            }
        }
    }

    return clock
}
