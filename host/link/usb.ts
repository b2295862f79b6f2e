/** What a board's serial port is: the chip's own USB, or a bridge to its UART. */
export type Usb = "pico" | "espressif" | "bridge"

/** Each kind of port by its USB ids: `vendor:product`, or `vendor:` for all of a maker's. */
export const USB_IDS: Record<Usb, string[]> = {
    pico: ["2e8a:420a"],
    espressif: ["303a:"],
    // CP210x, CH340 and FTDI. The UART module's adapter is one of these too.
    bridge: ["10c4:", "1a86:", "0403:"],
}
