import { blanks } from "../common/text"
import type { ShiftChain } from "../drivers/74hc595"
import { AIP31068, CELLS } from "../drivers/aip31068"
import type { Pin } from "../drivers/bus"
import { createKeyMatrix } from "../drivers/keymatrix"
import type { Loop, Wake } from "../loop/loop"
import { Priority } from "../loop/tuning"
import { CHIP } from "./assemble"
import { labelledPin } from "./board"
import { Box, BOX_LAMP_BYTES, CONTACTS_PER_LINE, SCAN_CHIP, SCAN_LINES } from "./boxlayout"
import { openI2c } from "./buses"

function wireDisplay(box: Box, loop: Loop): void {
    const lcd = new AIP31068({ client: openI2c(CHIP), sleep: loop.sleep })
    const wake = loop.job(Priority.SlowScreen, async () => await lcd.update())
    box.showText = text => {
        lcd.setText(text)
        wake()
    }
    // If the display is not there, this finds that out before a game has to.
    box.showText(blanks(CELLS))
}

/** Gives the box its real parts: the matrix and the lamps on `chain`, and the LCD. */
export function wireBox(box: Box, loop: Loop, chain: ShiftChain, wakeChain: Wake): void {
    const senses: Pin[] = []
    for (let i = 0; i < CONTACTS_PER_LINE; i++) senses.push(labelledPin(`SENSE_${i}`) as Pin)
    const readLine = createKeyMatrix(senses)
    /** What the real contacts were when last read. A page may change the box's in between. */
    const levels = [0, 0, 0]
    let line = 0

    box.wired = true
    wireDisplay(box, loop)
    box.showLamps = lamps => {
        for (let i = 0; i < BOX_LAMP_BYTES; i++) chain.set(SCAN_CHIP + 1 + i, lamps[i])
        wakeChain()
    }
    box.scan = () => {
        // After a late tick the next may come before its scan line has been latched.
        if (!chain.isSettled()) return
        const closed = readLine()
        if (closed !== levels[line]) box.contacts[line] = closed
        levels[line] = closed
        box.scans++
        line = box.scans % SCAN_LINES
        chain.set(SCAN_CHIP, 1 << line)
        wakeChain()
    }
    chain.set(SCAN_CHIP, 1 << line)
}
