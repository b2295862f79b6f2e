import * as ds from "@devicescript/core"
import { SC16IS750 } from "../drivers/sc16is750"
import type { Link, LinkListener } from "./cabinet"
import { beforeJobs, sleep, wait } from "./waiting"

/** At 115200 baud the receive FIFO fills in 5.5 ms. */
const DRAIN_MILLIS = 3
/** The runtime reports a held line this often. Without a report, its release was missed. */
const HOLD_REPORT_MILLIS = 600

/** The link to a plain terminal, through a UART chip that may come and go. */
export interface UartLink extends Link {
    /** A UART cannot tell that a terminal is there until it sends a key. */
    attached: boolean
    open: boolean
    /** Takes the runtime's samples of the IRQ line. */
    interrupt(asserted: boolean): void
    /** Call now and then, to pick up a chip that is new or has lost power. */
    check(): Promise<void>
}

export function createUartLink(chip: SC16IS750): UartLink {
    let drainUntil = 0
    let shell: LinkListener | undefined
    const reader = read.start()
    const link: UartLink = { attached: false, open: false, listen, interrupt, write, check }

    function listen(listener: LinkListener): void {
        shell = listener
    }

    function interrupt(asserted: boolean): void {
        drainUntil = asserted ? ds.millis() + HOLD_REPORT_MILLIS : 0
        if (asserted && reader.suspended) reader.resume(undefined)
    }

    async function write(bytes: Buffer, length: number): Promise<void> {
        let start = 0
        try {
            while (start < length && link.open) {
                const sent = await chip.write(bytes, start, length)
                start += sent
                if (start === length) return
                await sleep(chip.fifoMillis >> 2)
            }
        } catch {
            lose()
        }
    }

    async function check(): Promise<void> {
        try {
            const initialised = await chip.isInitialised()
            if (initialised && link.open) return
            await chip.initDriver()
            link.open = true
            shell?.repaint()
        } catch {
            lose()
        }
    }

    /**
     * IRQ is a level that the runtime samples every 9 ms. A byte that comes between a read and the
     * next sample raises no new event, so this reads on until the line has been seen released.
     */
    async function read(): Promise<void> {
        while (true) {
            if (link.open && ds.millis() < drainUntil) await wait(DRAIN_MILLIS)
            else await ds.suspend()
            const bytes = await receive()
            if (bytes === undefined) continue
            if (!link.attached) shell?.attach(undefined)
            link.attached = true
            shell?.receive(bytes)
        }
    }

    async function receive(): Promise<Buffer | undefined> {
        try {
            return link.open ? await chip.read() : undefined
        } catch {
            lose()
            return undefined
        }
    }

    function lose(): void {
        link.open = false
        if (link.attached) shell?.detach()
        link.attached = false
    }

    // A key must not wait for the line's next sample, and then for a tick as well.
    beforeJobs(() => {
        if (link.attached && reader.suspended) reader.resume(undefined)
    })
    return link
}
