// Finds the panel's lamps, and the shift registers that may drive them and the box.
import { spi } from "@devicescript/spi"
import { createShiftChain } from "../drivers/74hc595"
import type { Pin } from "../drivers/bus"
import { createLedBank } from "../drivers/ledbank"
import type { Loop } from "../loop/loop"
import { Priority } from "../loop/tuning"
import { boardText, labelledPin } from "./board"
import { wireBox } from "./box"
import { Box, BOX_CHIPS, SCAN_CHIP } from "./boxlayout"
import { openSpi } from "./buses"
import { LIVES_MASK, RGB_MASK, SEGMENT_MASK } from "./panel"
import { LAMP_LABELS } from "./panel.packed"

/** A write resolves with up to 8 bytes unsent. At this rate they are out before any latch. */
const SPI_HZ = 4_000_000

/** The lamps that a low pin lights. */
function activeLowLamps(): number {
    const anodes = boardText("commonAnode")
    return (
        (anodes.indexOf("digit") < 0 ? 0 : SEGMENT_MASK) |
        (anodes.indexOf("lives") < 0 ? 0 : LIVES_MASK) |
        (anodes.indexOf("rgb") < 0 ? 0 : RGB_MASK)
    )
}

/** What lights a panel that has a pin for each lamp. */
export function findLampPins(): (lamps: number) => void {
    const activeLow = activeLowLamps()
    const pins: (Pin | undefined)[] = []
    for (const label of LAMP_LABELS) pins.push(labelledPin(label))
    const setLevels = createLedBank(pins, activeLow)
    return lamps => setLevels(lamps ^ activeLow)
}

/** What lights the panel, through shift registers if the board has them. Those may also drive the box. */
export function findLamps(loop: Loop, box: Box): (lamps: number) => void {
    const latch = labelledPin("SR_LATCH")
    if (latch === undefined) return findLampPins()
    openSpi("SR_DATA", "SR_CLOCK", 0, SPI_HZ)
    const hasBox = labelledPin("SENSE_0") !== undefined
    const chain = createShiftChain(spi.write, latch, hasBox ? BOX_CHIPS : SCAN_CHIP)
    const wakeChain = loop.job(Priority.Lamps, chain.flush)
    const activeLow = activeLowLamps()
    if (hasBox) wireBox(box, loop, chain, wakeChain)
    return lamps => {
        chain.set(0, (lamps ^ activeLow) & 0xff)
        chain.set(1, (lamps ^ activeLow) >> 8)
        wakeChain()
    }
}
