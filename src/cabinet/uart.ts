// Finds the UART chip.
import { SC16IS750 } from "../drivers/sc16is750"
import type { Loop } from "../loop/loop"
import { CHIP } from "./assemble"
import { boardNumber, boardText } from "./board"
import { openI2c } from "./buses"
import { createUartLink, UartLink } from "./uartlink"

/** Its link, if the board file provides for one. */
export function findUart(loop: Loop): UartLink | undefined {
    if (boardText("uart") === "") return undefined
    const chip = new SC16IS750({
        client: openI2c(CHIP),
        devAddr: boardNumber("uart", "address"),
        crystal: boardNumber("uart", "crystal"),
        baud: boardNumber("uart", "baud"),
        repeatedStart: CHIP.repeatedStart,
    })
    return createUartLink(chip, loop)
}
