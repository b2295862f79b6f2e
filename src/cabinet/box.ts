import { blanks } from "../common/text"
import type { ShiftChain } from "../drivers/74hc595"
import { CELLS, createAIP31068 } from "../drivers/aip31068"
import type { I2CBus, Pin } from "../drivers/bus"
import { createKeyMatrix } from "../drivers/keymatrix"
import { labelledPin } from "./board"
import type { Box, Scheduler } from "./cabinet"
import { BOX_LAMP_BYTES, CONTACTS_PER_LINE, SCAN_CHIP, SCAN_LINES } from "./protocol"

/** Gives the box its real parts: the matrix and the lamps on `chain`, and the LCD on `bus`. */
export function wireBox(box: Box, chain: ShiftChain, bus: I2CBus, scheduler: Scheduler): void {
    const { set, flush, isSettled } = chain
    const senses: Pin[] = []
    for (let i = 0; i < CONTACTS_PER_LINE; i++) senses.push(labelledPin(`SENSE_${i}`) as Pin)
    const readLine = createKeyMatrix(senses)
    /** What the real contacts were when last read. A page may change the box's in between. */
    const levels = [0, 0, 0]
    let line = 0

    box.wired = true
    box.showText = createAIP31068({ bus, sleep: scheduler.sleep, breathe: scheduler.breathe })
    // If the display is not there, this finds that out before a game has to.
    box.showText(blanks(CELLS))
    box.showLamps = lamps => {
        for (let i = 0; i < BOX_LAMP_BYTES; i++) set(SCAN_CHIP + 1 + i, lamps[i])
        flush.start()
    }
    box.scan = () => {
        // After a late tick the next may come before its scan line has been latched.
        if (!isSettled()) return
        const closed = readLine()
        if (closed !== levels[line]) box.contacts[line] = levels[line] = closed
        line = ++box.scans % SCAN_LINES
        set(SCAN_CHIP, 1 << line)
        flush.start()
    }
    set(SCAN_CHIP, 1 << line)
}
