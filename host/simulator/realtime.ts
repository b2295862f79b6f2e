import type { Transport } from "../link/packets"
import type { VirtualCabinet } from "./cabinet"

/** The link is up this long after power-up, and nobody need wait for that. */
const SKIPPED_MILLIS = 300
/** After a longer stall, such as a closed laptop, the game goes on from where it was. */
const LONGEST_CATCH_UP = 2000
const WIND_DOWN_MILLIS = 200

/** Runs a virtual cabinet at the pace of the wall clock. */
export class RealTimeTransport implements Transport {
    private timer: ReturnType<typeof setTimeout> | undefined
    private caughtUpTo = 0
    private busy = false
    private closed = false
    private onFailure: (error: Error) => void = () => {}

    constructor(readonly cabinet: VirtualCabinet) {}

    listen(onFrame: (frame: Uint8Array) => void, onFailure: (error: Error) => void): void {
        this.cabinet.onFrame = onFrame
        this.onFailure = onFailure
        this.caughtUpTo = Math.floor(performance.now()) - SKIPPED_MILLIS
        this.act(() => {})
    }

    send(frame: Uint8Array): void {
        this.act(() => this.cabinet.vm.receive(frame))
    }

    async close(): Promise<void> {
        const hasFailed = this.closed
        this.closed = true
        this.cabinet.onFrame = () => {}
        clearTimeout(this.timer)
        if (this.busy) await Promise.resolve()
        // The firmware may be about to save something. A page that is closing cannot wait for that.
        if (!hasFailed) this.cabinet.advance(WIND_DOWN_MILLIS)
    }

    /** Brings virtual time up to the present, and does `action` there. */
    act(action: () => void): void {
        if (this.closed) return
        if (this.busy) return action()
        this.busy = true
        clearTimeout(this.timer)
        try {
            const now = Math.floor(performance.now())
            this.cabinet.advance(Math.min(now - this.caughtUpTo, LONGEST_CATCH_UP))
            this.caughtUpTo = now
            action()
            const { wakeAt, now: virtualNow } = this.cabinet.vm
            if (this.cabinet.vm.hasReset) this.restart()
            else if (!this.closed)
                this.timer = setTimeout(() => this.act(() => {}), wakeAt - virtualNow)
        } catch (error) {
            this.closed = true
            this.onFailure(error as Error)
        } finally {
            this.busy = this.cabinet.vm.hasReset
        }
    }

    private restart(): void {
        this.cabinet.vm.restart().then(() => {
            this.busy = false
            this.act(() => {})
        }, this.onFailure)
    }
}
