import * as ds from "@devicescript/core"
import type { Cabinet } from "../cabinet/cabinet"
import { NEVER } from "../games/play"

/** A stopwatch on the hardware timer, with one alarm. With none set, no timer runs. */
export class Clock {
    /** While it runs, the hardware time at which it read zero. */
    startedAt = 0
    private stoppedAt: number | undefined
    private alarmAt = NEVER
    private readonly fiber: ds.Fiber

    constructor(
        private readonly cabinet: Cabinet,
        private readonly ring: (now: number) => void,
    ) {
        this.fiber = this.run.start()
    }

    now(): number {
        return (this.stoppedAt ?? ds.millis()) - this.startedAt
    }

    /** Runs from zero, with no alarm. */
    restart(): void {
        this.startedAt = ds.millis()
        this.stoppedAt = undefined
        this.setAlarm(NEVER)
    }

    stop(): void {
        this.stoppedAt = ds.millis()
        this.reconsider()
    }

    resume(): void {
        this.startedAt = ds.millis() - this.now()
        this.stoppedAt = undefined
        this.reconsider()
    }

    setAlarm(time: number): void {
        if (time === this.alarmAt) return
        this.alarmAt = time
        this.reconsider()
    }

    private reconsider(): void {
        if (this.fiber.suspended) this.fiber.resume(undefined)
    }

    private async run(): Promise<void> {
        while (true) {
            const now = this.now()
            if (this.alarmAt === NEVER || this.stoppedAt !== undefined) await ds.suspend()
            else if (now < this.alarmAt) await this.cabinet.sleep(this.alarmAt - now)
            else {
                this.alarmAt = NEVER
                this.ring(now)
                if (this.alarmAt <= now) await this.cabinet.breathe()
            }
        }
    }
}
