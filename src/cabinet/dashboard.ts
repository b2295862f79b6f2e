import * as ds from "@devicescript/core"
import { Server, startServer } from "@devicescript/server"
import { LIFE_LEDS, LIVES_SHIFT, RGB_SHIFT, SEGMENT_MASK } from "./panel"

/** A dashboard reads its registers every few seconds. */
const WATCHED_MILLIS = 15000

let lamps = 0
let readAt = -WATCHED_MILLIS
let reporting = false

class DigitServer extends Server {
    constructor() {
        super(ds.SevenSegmentDisplay.spec)
    }

    digitCount(): number {
        return 1
    }

    digits(): Buffer {
        readAt = ds.millis()
        return digits()
    }
}

/** One strip: the life LEDs, then the RGB LED. */
class LedServer extends Server {
    constructor() {
        super(ds.Led.spec)
    }

    numPixels(): number {
        return LIFE_LEDS + 1
    }

    intensity(): number {
        return 1
    }

    actualBrightness(): number {
        return 1
    }

    pixels(): Buffer {
        readAt = ds.millis()
        return pixels()
    }
}

function digits(): Buffer {
    return Buffer.from([lamps & SEGMENT_MASK])
}

function pixels(): Buffer {
    const rgb = Buffer.alloc((LIFE_LEDS + 1) * 3)
    for (let i = 0; i < LIFE_LEDS; i++) rgb[i * 3] = ((lamps >> (LIVES_SHIFT + i)) & 1) * 255
    for (let i = 0; i < 3; i++) rgb[LIFE_LEDS * 3 + i] = ((lamps >> (RGB_SHIFT + i)) & 1) * 255
    return rgb
}

const digit = new DigitServer()
const leds = new LedServer()

async function report(): Promise<void> {
    let reported = -1
    while (reported !== lamps) {
        reported = lamps
        await digit._send(digit.spec.lookup("digits").encode(digits()))
        await leds._send(leds.spec.lookup("pixels").encode(pixels()))
    }
    reporting = false
}

/** Offers the panel to DeviceScript's dashboard, as standard Jacdac services. */
export function startDashboard(): void {
    startServer(digit, { roleName: "digit" })
    startServer(leds, { roleName: "leds" })
}

/** Packets are scarce, so a change is sent only while a dashboard is reading. */
export function showOnDashboard(panel: number): void {
    lamps = panel
    if (reporting || ds.millis() - readAt >= WATCHED_MILLIS) return
    reporting = true
    report.start()
}
