// The VM lets a script send one packet in 20 ms, after a burst of five, and makes any fiber wait that
// sends more. This keeps the same count, so that the loop never has to wait.
import * as ds from "@devicescript/core"
import { SILENCE_MILLIS } from "../cabinet/protocol"
import { Need } from "./tuning"

const PACKET_MILLIS = 20
const BURST = 5

/** When the whole burst will be allowed again. */
let paidUpAt = 0
let sentAt = 0
let heardAt = -SILENCE_MILLIS

/** Call for each packet, as it is handed to the runtime. */
export function countPacket(): void {
    sentAt = ds.millis()
    paidUpAt = Math.max(paidUpAt, sentAt) + PACKET_MILLIS
}

export function lastSentAt(): number {
    return sentAt
}

function allowedAt(packets: Need): number {
    return paidUpAt - (BURST - packets) * PACKET_MILLIS
}

/** The `readyAt` of a job whose step sends a packet. */
export function packetAllowedAt(): number {
    return allowedAt(Need.Usual)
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
