// What has been drawn for a link, on its way into the link's messages.
import { countWork } from "../loop/budget"

/** The VM joins strings quickly only while they are short, and a small heap has few large gaps. */
const LONGEST_JOIN = 96

export interface Outbox {
    readonly add: (text: string) => void
    /** How many bytes of the message are in use, with its header. */
    readonly length: () => number
    /** Whether the message should go now. One that has room left waits for more, unless `flush`. */
    readonly isReady: (flush: boolean) => boolean
    /** Call once the message has been copied. What did not fit then moves up. */
    readonly next: () => void
}

/**
 * `message` is filled from behind its header. A text counts as a piece of drawing, and as one more
 * for each 2^`longShift` bytes.
 */
export function createOutbox(message: Buffer, headerBytes: number, longShift: number): Outbox {
    const capacity = message.length
    let filled = headerBytes
    /** It holds anything only while the message is full. */
    const backlog: string[] = []
    /** How many bytes of the backlog's first text have been taken. */
    let taken = 0

    function add(text: string): void {
        const length = text.byteLength
        countWork(1 + (length >> longShift))
        if (filled + length > capacity) return addToBacklog(text)
        message.blitAt(filled, text, 0, length)
        filled += length
    }

    function addToBacklog(text: string): void {
        const last = backlog.length - 1
        if (last >= 0 && backlog[last].length + text.length <= LONGEST_JOIN) backlog[last] += text
        else backlog.push(text)
        refill()
    }

    function refill(): void {
        while (filled < capacity && backlog.length > 0) {
            const text = backlog[0]
            const length = Math.min(capacity - filled, text.byteLength - taken)
            message.blitAt(filled, text, taken, length)
            filled += length
            taken += length
            if (taken < text.byteLength) return
            backlog.insert(0, -1)
            taken = 0
        }
    }

    return {
        add,
        length: () => filled,
        isReady: flush => (flush ? filled > headerBytes : filled === capacity),
        next: () => {
            filled = headerBytes
            if (backlog.length > 0) refill()
        },
    }
}
