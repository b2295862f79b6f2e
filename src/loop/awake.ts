import * as ds from "@devicescript/core"
import { blanks } from "../common/text"

// The stock RP2040 runtime can go to sleep for good. When a fiber falls due during a pass of its
// main loop, it arms its only timer for "now" and loses the interrupt; only a packet revives it.
// But the loop never sleeps while the log UART is sending. So the board file gives the log a pin
// and a slow line, and this file writes blanks to it for just as long as time matters.

/** 2400 baud, as in every RP2040 board file, is 6 bytes in 25 ms. */
const UNIT_BYTES = 6
const UNIT_MILLIS = 25
/** In such units. */
const LONGEST_LINE = 13
/** The runtime takes the UART's 32-byte FIFO for sent. */
const FIFO_MILLIS = 140
/** Covers the work after a wait, and spares the next few waits a line each. */
const SPARE_MILLIS = 100
/** The log adds `> ` and a line feed. */
const LINE_OVERHEAD = 3

/** Returns what keeps an RP2040 from sleeping until a time at least, and tells until when. */
export function createStayAwake(log: (line: string) => void): (time: number) => number {
    /** When the log's last byte will have left. */
    let sentAt = 0
    return time => {
        const wanted = time + FIFO_MILLIS + SPARE_MILLIS
        sentAt = Math.max(sentAt, ds.millis())
        while (sentAt < wanted) {
            const units = Math.min(LONGEST_LINE, 1 + Math.idiv(wanted - sentAt, UNIT_MILLIS))
            log(blanks(units * UNIT_BYTES - LINE_OVERHEAD))
            sentAt += units * UNIT_MILLIS
        }
        return sentAt - FIFO_MILLIS - UNIT_MILLIS
    }
}
