import * as ds from "@devicescript/core"
import { SC16IS750 } from "../drivers/sc16is750"
import type { Link, LinkListener } from "./cabinet"
import { breathe, sleep } from "./waiting"

/** At 115200 baud the receive FIFO fills in 5.5 ms. */
const DRAIN_MILLIS = 3
/** The runtime reports a held line this often. Without a report, its release was missed. */
const HOLD_REPORT_MILLIS = 600

/** The link to a plain terminal, through a UART chip that may come and go. */
export class UartLink implements Link {
    readonly burst = 1
    /** A UART cannot tell that a terminal is there until it sends a key. */
    attached = false
    open = false
    private drainUntil = 0
    private listener: LinkListener | undefined
    private readonly reader: ds.Fiber

    constructor(private readonly chip: SC16IS750) {
        this.reader = this.read.start()
    }

    listen(listener: LinkListener): void {
        this.listener = listener
    }

    /** Takes the runtime's samples of the IRQ line. */
    interrupt(asserted: boolean): void {
        this.drainUntil = asserted ? ds.millis() + HOLD_REPORT_MILLIS : 0
        if (asserted && this.reader.suspended) this.reader.resume(undefined)
    }

    async write(text: string, length: number): Promise<number> {
        if (!this.open) return length
        try {
            const sent = await this.chip.write(text, length)
            if (sent < length) {
                await breathe()
                await sleep(this.chip.fifoMillis >> 2)
            }
            return sent
        } catch {
            this.lose()
            return length
        }
    }

    /** Call now and then, to pick up a chip that is new or has lost power. */
    async check(): Promise<void> {
        try {
            const initialised = await this.chip.isInitialised()
            if (initialised && this.open) return
            await this.chip.initDriver()
            this.open = true
            this.listener?.repaint()
        } catch {
            this.lose()
        }
    }

    /**
     * IRQ is a level that the runtime samples every 9 ms. A byte that comes between a read and the
     * next sample raises no new event, so this reads on until the line has been seen released.
     */
    private async read(): Promise<void> {
        while (true) {
            if (this.open && ds.millis() < this.drainUntil) await sleep(DRAIN_MILLIS)
            else await ds.suspend()
            const bytes = await this.receive()
            if (bytes === undefined) continue
            if (!this.attached) this.listener?.attach(undefined)
            this.attached = true
            this.listener?.receive(bytes)
        }
    }

    private async receive(): Promise<Buffer | undefined> {
        try {
            return this.open ? await this.chip.read() : undefined
        } catch {
            this.lose()
            return undefined
        }
    }

    private lose(): void {
        this.open = false
        if (this.attached) this.listener?.detach()
        this.attached = false
    }
}
