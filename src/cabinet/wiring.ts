import { spi } from "@devicescript/spi"
import { ShiftChain } from "../drivers/74hc595"
import { LedBank } from "../drivers/ledbank"
import { SC16IS750 } from "../drivers/sc16is750"
import { boardNumber, boardText, IS_RP2040, labelledPin } from "./board"
import { BOX_CHIPS } from "./layout"
import { LAMP_LABELS, LIVES_MASK, RGB_MASK, SEGMENT_MASK } from "./panel"

/** `spi.write` resolves with up to 8 bytes unsent. At this rate they are out before any latch. */
const SPI_HZ = 4_000_000
const PANEL_CHIPS = 2

export function hasBox(): boolean {
    return labelledPin("SENSE_0") !== undefined
}

/** The board's shift registers, if it has any. */
export function findChain(): ShiftChain | undefined {
    const latch = labelledPin("SR_LATCH")
    if (latch === undefined) return undefined
    spi.configure({ mosi: labelledPin("SR_DATA"), sck: labelledPin("SR_CLOCK"), hz: SPI_HZ })
    return new ShiftChain(spi, latch, hasBox() ? BOX_CHIPS : PANEL_CHIPS)
}

/** What lights the panel's lamps: the first two chips of the chain, or else a pin each. */
export function wirePanel(chain: ShiftChain | undefined): (lamps: number) => void {
    const anodes = boardText("commonAnode")
    const activeLow =
        (anodes.includes("digit") ? SEGMENT_MASK : 0) |
        (anodes.includes("lives") ? LIVES_MASK : 0) |
        (anodes.includes("rgb") ? RGB_MASK : 0)
    if (chain === undefined) {
        const pins = LAMP_LABELS.split(" ").map(label => labelledPin(label))
        const bank = new LedBank(pins, activeLow)
        return lamps => bank.write(lamps ^ activeLow)
    }
    return lamps => {
        chain.write(0, (lamps ^ activeLow) & 0xff)
        chain.write(1, (lamps ^ activeLow) >> 8)
        chain.flush.start()
    }
}

/** The UART chip, if the board file provides for one. */
export function findUart(): SC16IS750 | undefined {
    if (boardText("uart") === "") return undefined
    return new SC16IS750({
        address: boardNumber("uart", "address"),
        crystal: boardNumber("uart", "crystal"),
        baud: boardNumber("uart", "baud"),
        // An ESP32's runtime sends the two halves of a read apart. Its I2C driver then finds the
        // bus busy, and resets it in the middle of the transfer.
        repeatedStart: IS_RP2040,
    })
}
