import * as ds from "@devicescript/core"
import { FIFO_BYTES, SC16IS750 } from "../drivers/sc16is750"
import type { Loop } from "../loop/loop"
import {
    IDLE_KEY_POLL_MILLIS,
    KEY_POLL_MILLIS,
    Priority,
    TYPING_MILLIS,
    UART_LONG_SHIFT,
} from "../loop/tuning"
import type { Link } from "./cabinet"
import { createOutbox } from "./outbox"

/**
 * The link to a plain terminal, through a UART chip that may come and go. The chip is polled, as
 * the usual modules do not bring its IRQ line out. It is `attached` once it has brought a key.
 */
export interface UartLink extends Link {
    /** Call now and then, to pick up a chip that is new or has lost power. */
    poll(): Promise<void>
}

export function createUartLink(chip: SC16IS750, loop: Loop): UartLink {
    const message = Buffer.alloc(FIFO_BYTES)
    const outbox = createOutbox(message, 0, UART_LONG_SHIFT)
    const reader = readKeys.start()
    /** When the FIFO is likely to have room for what is waiting. */
    let roomAt = 0
    const link: UartLink = {
        open: false,
        listener: undefined,
        attached: false,
        options: undefined,
        send,
        add: outbox.add,
        readyAt: () => roomAt,
        workForMove: () => 1,
        priority: Priority.SlowScreen,
        startScene: () => {},
        poll,
    }

    async function send(flush: boolean): Promise<boolean> {
        if (!outbox.isReady(flush)) return false
        const length = outbox.length()
        try {
            if (await chip.transmit(message, length)) outbox.next()
        } catch {
            setOpen(false)
        }
        roomAt = ds.millis() + chip.millisFor(length)
        return outbox.isReady(flush)
    }

    async function receive(): Promise<Buffer | undefined> {
        try {
            return await chip.receive()
        } catch {
            if (link.open) setOpen(false)
            return undefined
        }
    }

    /** This fiber does for the chip what the runtime does for USB: it hands on each key as it comes. */
    async function readKeys(): Promise<void> {
        let typingUntil = 0
        while (true) {
            if (!link.open) await ds.suspend()
            await loop.sleep(ds.millis() < typingUntil ? KEY_POLL_MILLIS : IDLE_KEY_POLL_MILLIS)
            // Keys that come during power-up wait in the chip until the shell is there.
            const { listener } = link
            if (listener === undefined) continue
            const bytes = await receive()
            if (bytes === undefined) continue
            if (!link.attached) {
                link.attached = true
                listener.changed()
            }
            await listener.receive(bytes)
            // The wait must count from now, or a flood of keys would leave no time for anything else.
            await ds.sleep(0)
            typingUntil = ds.millis() + TYPING_MILLIS
        }
    }

    async function poll(): Promise<void> {
        try {
            if ((await chip.isInitialised()) && link.open) return
            await chip.initDriver()
            setOpen(true)
        } catch {
            if (link.open) setOpen(false)
        }
    }

    function setOpen(open: boolean): void {
        link.open = open
        link.attached = false
        while (outbox.isReady(true)) outbox.next()
        if (open && reader.suspended) reader.resume(undefined)
        link.listener?.changed()
    }

    return link
}
