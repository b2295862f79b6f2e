import * as ds from "@devicescript/core"
import { NEVER } from "../common/time"
import type { SC16IS750 } from "../drivers/sc16is750"
import type { Link, Scheduler } from "./cabinet"

/** How often the chip is asked for keys. At 115200 baud its FIFO fills in 5.5 ms. */
const POLL_MILLIS = 3
/** Waiting for a turn and filling the FIFO take about this long. */
const TURN_MILLIS = 6
/** Until a terminal has sent something, there is no hurry. */
const IDLE_POLL_MILLIS = 40

/**
 * The link to a plain terminal, through a UART chip that may come and go. The chip is polled, as
 * the usual modules do not bring its IRQ line out. It is `attached` once it has brought a key.
 */
export interface UartLink extends Link {
    /** Call now and then, to pick up a chip that is new or has lost power. */
    poll(): Promise<void>
}

export function createUartLink(chip: SC16IS750, scheduler: Scheduler): UartLink {
    const reader = read.start()
    const link: UartLink = {
        send,
        open: false,
        attached: false,
        listener: undefined,
        options: undefined,
        startScene: () => {},
        poll,
    }

    async function send(text: string): Promise<void> {
        const end = text.byteLength
        try {
            for (let start = 0; start < end && link.open;) {
                const sent = await chip.transmit(text, start, end)
                start += sent
                if (start === end) return
                if (chip.fifoMillis > TURN_MILLIS)
                    await scheduler.sleep(chip.fifoMillis - TURN_MILLIS)
                await scheduler.breathe()
            }
        } catch {
            setOpen(false)
        }
    }

    async function poll(): Promise<void> {
        try {
            if ((await chip.isInitialised()) && link.open) return
            await chip.initialise()
            setOpen(true)
        } catch {
            if (link.open) setOpen(false)
        }
    }

    async function read(): Promise<void> {
        while (true) {
            // While a terminal is attached, the cabinet's own poll keeps a Pico awake.
            await ds.suspend(link.attached ? POLL_MILLIS : link.open ? IDLE_POLL_MILLIS : NEVER)
            // Keys that come during power-up wait in the chip until the shell is there.
            const listener = link.listener
            if (listener === undefined || !link.open) continue
            let bytes: Buffer | undefined
            try {
                bytes = await chip.receive()
            } catch {
                setOpen(false)
            }
            if (bytes === undefined) continue
            if (!link.attached) {
                link.attached = true
                listener.changed()
            }
            await listener.receive(bytes)
            // The wait must count from now, or a flood of keys would leave no time for anything else.
            await ds.sleep(0)
        }
    }

    function setOpen(open: boolean): void {
        link.open = open
        link.attached = false
        if (reader.suspended) reader.resume(undefined)
        link.listener?.changed()
    }

    return link
}
