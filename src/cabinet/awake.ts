import * as ds from "@devicescript/core"
import { blanks } from "../common/text"

// The stock RP2040 runtime can go to sleep for good. When a fiber falls due during a pass of its
// main loop, it arms its only timer for "now" and loses the interrupt; only a packet revives it.
// But the loop never sleeps while the log UART is sending. So the board file gives the log a pin
// and a slow line, and this file writes blanks to it for just as long as time matters.

/** 2400 baud, as in every RP2040 board file, is 6 bytes in 25 ms. */
const LINE_BYTES = 6
const LINE_MILLIS = 25
/** The runtime takes the UART's 32-byte FIFO for sent. */
const FIFO_MILLIS = 140
/** Covers the work after a wait, and spares the next few waits a line each. */
const SPARE_MILLIS = 100
/** The log adds `> ` and a line feed. */
const LINE_OVERHEAD = 3

/** Returns what keeps an RP2040 from sleeping for the next `millis`. */
export function createStayAwake(log: (line: string) => void): (millis: number) => void {
    /** When the log's last byte will have left. */
    let sentAt = 0
    return millis => {
        const now = ds.millis()
        const needed = now + millis + FIFO_MILLIS
        if (sentAt > needed + LINE_MILLIS) return
        if (sentAt < now) sentAt = now
        while (sentAt < needed + SPARE_MILLIS) {
            const units = Math.min(13, 1 + Math.idiv(needed + SPARE_MILLIS - sentAt, LINE_MILLIS))
            log(blanks(units * LINE_BYTES - LINE_OVERHEAD))
            sentAt += units * LINE_MILLIS
        }
    }
}
