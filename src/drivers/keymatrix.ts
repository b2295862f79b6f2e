import * as ds from "@devicescript/core"
import type { Pin } from "./bus"

/**
 * Contacts in a matrix with a diode each, so that none ghosts. One scan line is high at a time,
 * and sense lines are pulled low. A line is read once in each round, which outlasts any bounce.
 */
export class KeyMatrix {
    /** The line that must be high by the next `scan`. */
    line = 0
    private readonly closed: number[] = []
    private edges = 0
    private firstContact = 0

    constructor(
        private readonly senses: Pin[],
        lines: number,
    ) {
        for (const pin of senses) pin.setMode(ds.GPIOMode.InputPullDown)
        for (let i = 0; i < lines; i++) this.closed.push(0)
    }

    /** Reads the line that is high, and moves `line` on. Returns as `nextEdge` does. */
    scan(): number {
        const { senses, line, closed } = this
        const width = senses.length
        let levels = 0
        for (let i = 0; i < width; i++) levels |= senses[i].value << i
        this.line = (line + 1) % closed.length
        if (levels === closed[line]) return -1
        this.edges = levels ^ closed[line]
        this.firstContact = line * width
        closed[line] = levels
        return this.nextEdge()
    }

    /** The next contact that the last scan found changed, or -1. */
    nextEdge(): number {
        if (this.edges === 0) return -1
        let sense = 0
        while ((this.edges & (1 << sense)) === 0) sense++
        this.edges ^= 1 << sense
        return this.firstContact + sense
    }

    isClosed(contact: number): boolean {
        const width = this.senses.length
        return (this.closed[Math.idiv(contact, width)] & (1 << (contact % width))) !== 0
    }
}
