// The VM lets a script send one packet in 20 ms, after a burst of five, and makes any fiber wait that
// sends more. This keeps the same count, so that the loop never has to wait.
import * as ds from "@devicescript/core"
import { SILENCE_MILLIS } from "../cabinet/protocol"
import { NEVER } from "../common/time"
import { Need, PACKET_NAP_MILLIS, PATIENCE_MILLIS } from "./tuning"

const PACKET_MILLIS = 20
const BURST = 5
/** USB takes 2^6 bytes in each turn of the runtime, and about a millisecond for them. */
const TRANSFER_SHIFT = 6
const FRAMING_BYTES = 19

/** When the whole burst will be allowed again. */
let paidUpAt = 0
let leftAt = 0
let isSending = false
let heardAt = -SILENCE_MILLIS

/** Call before a send that has others run before it returns. Until it is counted, the loop naps. */
export function beginPacket(): void {
    isSending = true
}

/** Call for each packet, as it is handed to the runtime. */
export function countPacket(): void {
    const now = ds.millis()
    isSending = false
    leftAt = now + PACKET_NAP_MILLIS
    paidUpAt = Math.max(paidUpAt, now) + PACKET_MILLIS
}

/** Call after that if the packet needs more than one transfer. */
export function countLongPayload(length: number): void {
    leftAt += (length + FRAMING_BYTES) >> TRANSFER_SHIFT
}

/** Until then the runtime needs its turns, to get the last packet out. */
export function packetLeftAt(): number {
    return isSending ? ds.millis() + PACKET_NAP_MILLIS : leftAt
}

function allowedAt(packets: Need): number {
    return paidUpAt - (BURST - packets) * PACKET_MILLIS
}

/** The `readyAt` of the job that paints over USB. */
export function packetAllowedAt(): number {
    return allowedAt(Need.Usual)
}

/**
 * Returns the `readyAt` for one other job whose step sends a packet. The painter goes first, and
 * with a game that draws all the time it would leave that job no packet at all.
 */
export function createPacketWait(): () => number {
    let overdueAt = NEVER
    return () => {
        const now = ds.millis()
        if (overdueAt === NEVER) overdueAt = now + PATIENCE_MILLIS
        const time = allowedAt(now < overdueAt ? Need.Usual : Need.Overdue)
        if (time <= now) overdueAt = NEVER
        return time
    }
}

export function canSend(need: Need): boolean {
    return allowedAt(need) <= ds.millis()
}

/** Call for each heartbeat of a computer. */
export function countHeartbeat(): void {
    heardAt = ds.millis()
}

export function hasHeartbeat(now: number): boolean {
    return now - heardAt <= SILENCE_MILLIS
}
