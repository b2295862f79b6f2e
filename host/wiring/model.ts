// The wiring of a board as data, from which both the list of wires and the picture are made.

export type Supply = "3V3" | "GND"

/** What hangs on one pin: perhaps a resistor, then a small part or the name of another pin. */
export interface Lead {
    /** A `pin` is another component's, and `open` is left unconnected. */
    readonly kind: "led" | "button" | "buzzer" | "contact" | "pin" | "supply" | "open"
    readonly label: string
    readonly ohms?: number
    /** Where a small part's other leg goes. An LED that ends at 3V3 has its cathode on the pin. */
    readonly end?: Supply
    readonly optional?: boolean
}

export interface Pin {
    /** Its place on the package or header, if that has numbers. */
    readonly number?: string
    readonly name: string
    readonly lead?: Lead
}

/** The board, a chip or a module, with its pins from the top as seen from above. */
export interface Component {
    readonly kind: "board" | "chip" | "module"
    readonly name: string
    readonly note?: string
    readonly usbAt?: "top" | "bottom"
    readonly left: Pin[]
    readonly right: Pin[]
}

export interface Wiring {
    /** What the firmware will find, in words. */
    readonly parts: string[]
    readonly components: Component[]
    readonly remarks: string[]
}

export const toPin = (label: string): Lead => ({ kind: "pin", label })
export const toSupply = (label: Supply): Lead => ({ kind: "supply", label })
export const leftOpen = (label: string): Lead => ({ kind: "open", label })
