import * as ds from "@devicescript/core"
import { LIFE_LEDS, LIVES_SHIFT, RGB_SHIFT, SEGMENT_MASK } from "./panel"
import { sendRegister, Service } from "./server"

// The panel as DeviceScript's dashboard shows it: a standard 7-segment display, and a standard
// strip of the life LEDs and the RGB LED.

/** A dashboard reads its registers every few seconds. */
const WATCHED_MILLIS = 15000

let lamps = 0
let readAt = -WATCHED_MILLIS
let reporting = false

function digits(): Buffer {
    return Buffer.from([lamps & SEGMENT_MASK])
}

function pixels(): Buffer {
    const rgb = Buffer.alloc((LIFE_LEDS + 1) * 3)
    for (let i = 0; i < LIFE_LEDS; i++) rgb[i * 3] = ((lamps >> (LIVES_SHIFT + i)) & 1) * 255
    for (let i = 0; i < 3; i++) rgb[LIFE_LEDS * 3 + i] = ((lamps >> (RGB_SHIFT + i)) & 1) * 255
    return rgb
}

async function report(): Promise<void> {
    let reported = -1
    while (reported !== lamps) {
        reported = lamps
        await sendRegister(Service.Digit, "digits", digits())
        await sendRegister(Service.Leds, "pixels", pixels())
    }
    reporting = false
}

export function readDashboardRegister(service: Service, name: string): unknown {
    if (name === "digits" || name === "pixels") {
        readAt = ds.millis()
        return service === Service.Digit ? digits() : pixels()
    }
    if (name === "numPixels") return LIFE_LEDS + 1
    if (name === "deviceDescription") return "Arcade cabinet"
    const full = service === Service.Leds && (name === "intensity" || name === "actualBrightness")
    return full || name === "digitCount" ? 1 : undefined
}

/** Packets are scarce, so a change is sent only while a dashboard is reading. */
export function showOnDashboard(panel: number): void {
    lamps = panel
    if (reporting || ds.millis() - readAt >= WATCHED_MILLIS) return
    reporting = true
    report.start()
}
