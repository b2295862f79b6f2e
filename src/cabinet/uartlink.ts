import * as ds from "@devicescript/core"
import { SC16IS750 } from "../drivers/sc16is750"
import type { Link, LinkListener } from "./cabinet"
import { sleep, wait } from "./waiting"

/** How often the chip is asked for keys. At 115200 baud its FIFO fills in 5.5 ms. */
const POLL_MILLIS = 2
/** Until a terminal has sent something, there is no hurry. */
const IDLE_POLL_MILLIS = 40

/**
 * The link to a plain terminal, through a UART chip that may come and go.
 * The chip is polled, as the usual modules do not bring its IRQ line out.
 */
export interface UartLink extends Link {
    /** A UART cannot tell that a terminal is there until it sends a key. */
    attached: boolean
    open: boolean
    /** Call now and then, to pick up a chip that is new or has lost power. */
    check(): Promise<void>
}

export function createUartLink(chip: SC16IS750): UartLink {
    let shell: LinkListener | undefined
    const reader = read.start()
    const link: UartLink = { attached: false, open: false, listen, write, check }

    function listen(listener: LinkListener): void {
        shell = listener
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
            if (reader.suspended) reader.resume(undefined)
            shell?.repaint()
        } catch {
            lose()
        }
    }

    async function read(): Promise<void> {
        while (true) {
            if (link.attached) await wait(POLL_MILLIS)
            else await ds.suspend(link.open ? IDLE_POLL_MILLIS : undefined)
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

    return link
}
