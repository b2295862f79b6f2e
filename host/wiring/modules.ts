// The ready-made modules. Their headers have names and no numbers.
import { type Component, type Lead, leftOpen, toPin, toSupply } from "./model"

export function module(name: string, note: string, pins: Record<string, Lead>): Component {
    const right = Object.entries(pins).map(([name, lead]) => ({ name, lead }))
    return { kind: "module", name, note, left: [], right }
}

/** What A1 and A0 are tied to for each address from 0x48 up. */
function addressPins(address: number, sda: string, scl: string): Record<string, Lead> {
    const ties = [toSupply("3V3"), toSupply("GND"), toPin(scl), toPin(sda)]
    return { A0: ties[address & 3], A1: ties[((address - 0x48) >> 2) & 3] }
}

export function uartModules(address: number, sda: string, scl: string): Component[] {
    const note = "Optional, for a plain terminal. Power it from the board, never from the adapter."
    return [
        module("SC16IS750 module", note, {
            VIN: toSupply("3V3"),
            GND: toSupply("GND"),
            SDA: toPin(sda),
            SCL: toPin(scl),
            "I2C/SPI": toSupply("3V3"),
            RESET: toSupply("3V3"),
            ...addressPins(address, sda, scl),
            TX: toPin("USB serial adapter, RX"),
            RX: toPin("USB serial adapter, TX"),
            IRQ: leftOpen("the firmware polls the chip"),
        }),
        module("USB serial adapter", "Optional, with the SC16IS750. It must use 3.3 V levels.", {
            RX: toPin("SC16IS750, TX"),
            TX: toPin("SC16IS750, RX"),
            GND: toSupply("GND"),
            VCC: leftOpen("the board supplies the module"),
        }),
    ]
}

export const lcdModule = (sda: string, scl: string): Component =>
    module("16x2 LCD, AiP31068", "Such as the Grove 16x2, at address 0x3e.", {
        VCC: toSupply("3V3"),
        GND: toSupply("GND"),
        SDA: toPin(sda),
        SCL: toPin(scl),
    })

export const pullUps = (sda: string, scl: string): Component =>
    module(
        "I2C pull-ups",
        "The UART module and the LCD both need these, but one pair serves the bus.",
        {
            [`SDA, ${sda}`]: { ...toSupply("3V3"), ohms: 4700 },
            [`SCL, ${scl}`]: { ...toSupply("3V3"), ohms: 4700 },
        },
    )
