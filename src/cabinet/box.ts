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
export function createRemoteBox(host: HostLink): Box {
    const scans = 0
    const wired = false
    const hasSwitches = false

    function scan(): number {
        return -1
    }

    function nextEdge(): number {
        return -1
    }

    function isClosed(): boolean {
        return false
    }

    function showLamps(lamps: Buffer): void {
        host.mirrorBox(0, lamps)
    }

    function showText(text: string): void {
        host.mirrorBox(LAMP_BYTES, text)
    }

    function commit(): void {}

    return { scans, wired, hasSwitches, scan, nextEdge, isClosed, showLamps, showText, commit }
}

/** The real box. A computer may show it too. */
export interface WiredBox extends Box {
    scans: number
}

export function createWiredBox(chain: ShiftChain, host: HostLink): WiredBox {
    const wired = true
    const hasSwitches = boardText("box") === "switches"
    const lcd = new AIP31068({ sleep: sleep })
    const senses: Pin[] = []
    for (let i = 0; i < SENSE_LINES; i++) senses.push(labelledPin(`SENSE_${i}`) as Pin)
    const matrix = new KeyMatrix(senses, SCAN_LINES)
    const box: WiredBox = {
        scans: 0,
        wired,
        hasSwitches,
        scan,
        nextEdge,
        isClosed,
        showLamps,
        showText,
        commit,
    }

    function scan(): number {
        // After a late tick the next may come before its scan line has been latched.
        if (!chain.isSettled()) return -1
        box.scans++
        return matrix.scan()
    }

    function nextEdge(): number {
        return matrix.nextEdge()
    }

    function isClosed(contact: number): boolean {
        return matrix.isClosed(contact)
    }

    function showLamps(lamps: Buffer): void {
        chain.writeAll(SCAN_CHIP + 1, lamps)
        host.mirrorBox(0, lamps)
    }

    function showText(text: string): void {
        lcd.show(text)
        host.mirrorBox(LAMP_BYTES, text)
    }

    function commit(): void {
        chain.write(SCAN_CHIP, 1 << matrix.line)
        chain.flush.start()
    }

    commit()
    return box
}
