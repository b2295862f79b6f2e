import type { ShiftChain } from "../drivers/74hc595"
import { AIP31068 } from "../drivers/aip31068"
import type { Pin } from "../drivers/bus"
import { KeyMatrix } from "../drivers/keymatrix"
import { boardText, labelledPin } from "./board"
import type { Box } from "./cabinet"
import type { HostLink } from "./hostlink"
import { LAMP_BYTES, SCAN_CHIP, SCAN_LINES, SENSE_LINES } from "./layout"
import { sleep } from "./waiting"

/** A box that only a computer shows. Its contacts come over the link, as keys. */
export class RemoteBox implements Box {
    readonly scans = 0
    readonly wired = false
    readonly hasSwitches = false

    constructor(private readonly host: HostLink) {}

    scan(): number {
        return -1
    }

    nextEdge(): number {
        return -1
    }

    isClosed(): boolean {
        return false
    }

    showLamps(lamps: Buffer): void {
        this.host.mirrorBox(0, lamps)
    }

    showText(text: string): void {
        this.host.mirrorBox(LAMP_BYTES, text)
    }

    commit(): void {}
}

/** The real box. A computer may show it too. */
export class WiredBox implements Box {
    scans = 0
    readonly wired = true
    readonly hasSwitches = boardText("box") === "switches"
    private readonly matrix: KeyMatrix
    private readonly lcd = new AIP31068({ sleep: sleep })

    constructor(
        private readonly chain: ShiftChain,
        private readonly host: HostLink,
    ) {
        const senses: Pin[] = []
        for (let i = 0; i < SENSE_LINES; i++) senses.push(labelledPin(`SENSE_${i}`) as Pin)
        this.matrix = new KeyMatrix(senses, SCAN_LINES)
        this.commit()
    }

    scan(): number {
        // After a late tick the next may come before its scan line has been latched.
        if (!this.chain.isSettled()) return -1
        this.scans++
        return this.matrix.scan()
    }

    nextEdge(): number {
        return this.matrix.nextEdge()
    }

    isClosed(contact: number): boolean {
        return this.matrix.isClosed(contact)
    }

    showLamps(lamps: Buffer): void {
        this.chain.writeAll(SCAN_CHIP + 1, lamps)
        this.host.mirrorBox(0, lamps)
    }

    showText(text: string): void {
        this.lcd.show(text)
        this.host.mirrorBox(LAMP_BYTES, text)
    }

    commit(): void {
        this.chain.write(SCAN_CHIP, 1 << this.matrix.line)
        this.chain.flush.start()
    }
}
