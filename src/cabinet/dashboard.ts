import * as ds from "@devicescript/core"
import type { Loop } from "../loop/loop"
import { createPacketWait } from "../loop/packets"
import { Priority } from "../loop/tuning"
import { LIFE_LEDS, LIVES_SHIFT, RGB_SHIFT, SEGMENT_MASK } from "./panel"
import { sendPacket, serveMore, Service } from "./server"

// The panel as DeviceScript's dashboard shows it: a standard 7-segment display, and a standard
// strip of the life LEDs and the RGB LED.

/** A dashboard reads its registers every few seconds. */
const WATCHED_MILLIS = 15000

const DIGIT = Service.Link + 1
const LEDS = Service.Link + 2

let lamps = 0
let readAt = -WATCHED_MILLIS

function digits(): Buffer {
    return Buffer.from([lamps & SEGMENT_MASK])
}

function pixels(): Buffer {
    const rgb = Buffer.alloc((LIFE_LEDS + 1) * 3)
    for (let i = 0; i < LIFE_LEDS; i++) rgb[i * 3] = ((lamps >> (LIVES_SHIFT + i)) & 1) * 255
    for (let i = 0; i < 3; i++) rgb[LIFE_LEDS * 3 + i] = ((lamps >> (RGB_SHIFT + i)) & 1) * 255
    return rgb
}

async function reportDigit(): Promise<boolean> {
    await sendPacket(DIGIT, ds.SevenSegmentDisplay.spec.lookup("digits").encode(digits()))
    return false
}

async function reportLeds(): Promise<boolean> {
    await sendPacket(LEDS, ds.Led.spec.lookup("pixels").encode(pixels()))
    return false
}

function readRegister(service: number, name: string): unknown {
    if (name === "digits" || name === "pixels") {
        readAt = ds.millis()
        return service === DIGIT ? digits() : pixels()
    }
    if (name === "numPixels") return LIFE_LEDS + 1
    if (name === "deviceDescription") return "Arcade cabinet"
    const full = service === LEDS && (name === "intensity" || name === "actualBrightness")
    return full || name === "digitCount" ? 1 : undefined
}

async function answer(packet: ds.Packet): Promise<void> {
    const service = packet.serviceIndex
    if (service > LEDS || !packet.isRegGet) return
    const spec =
        service === DIGIT
            ? ds.SevenSegmentDisplay.spec
            : service === LEDS
              ? ds.Led.spec
              : ds.Control.spec
    spec.assign(packet)
    const name = (packet.spec as ds.PacketSpec | undefined)?.name
    const value = name === undefined ? undefined : readRegister(service, name)
    await sendPacket(
        service,
        value === undefined ? packet.notImplemented() : packet.spec.encode(value),
    )
}

/** Returns what shows the panel's lamps on a dashboard. */
export function openDashboard(loop: Loop): (lamps: number) => void {
    const wakeDigit = loop.job(Priority.Chore, reportDigit, createPacketWait())
    const wakeLeds = loop.job(Priority.Chore, reportLeds, createPacketWait())
    serveMore(ds.SevenSegmentDisplay.spec, ds.Led.spec, answer)
    return lit => {
        lamps = lit
        // Packets are scarce, so a change is sent only while a dashboard is reading.
        if (ds.millis() - readAt >= WATCHED_MILLIS) return
        wakeDigit()
        wakeLeds()
    }
}
