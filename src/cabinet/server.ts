import * as ds from "@devicescript/core"

// The firmware's Jacdac services. `@devicescript/server` would answer each key with a packet, of
// which there are only 50 a second, and its classes take 1.5 KB of heap for good.

/** The VM's two hooks for a server. */
type ServerHooks = typeof ds & {
    _onServerPacket: (packet: ds.Packet) => Promise<void>
    _serverSend(service: number, packet: ds.Packet): Promise<void>
}

export enum Service {
    Control,
    Link,
    Digit,
    Leds,
}

/** The value of a service's register, by its name in the specification, if it has one. */
export type Registers = (service: Service, name: string) => unknown

/** Jacdac's restart counter stops here. */
const STEADY = 15

/** The VM lets a script send one packet in this time, after a burst of five. */
const PACKET_MILLIS = 20

let announcements = 0
/** When the whole burst will be allowed again. */
let paidUpAt = 0

function specOf(service: Service): ds.ServiceSpec {
    if (service === Service.Control) return ds.Control.spec
    if (service === Service.Link) return ds.Serial.spec
    return service === Service.Digit ? ds.SevenSegmentDisplay.spec : ds.Led.spec
}

export async function sendPacket(service: Service, packet: ds.Packet): Promise<void> {
    await (ds as ServerHooks)._serverSend(service, packet)
    countPacket()
}

function countPacket(): void {
    paidUpAt = Math.max(paidUpAt, ds.millis()) + PACKET_MILLIS
}

/** Counts a packet that can be done without, unless it might make one for the screen wait. */
export function takeSparePacket(): boolean {
    if (paidUpAt > ds.millis() + PACKET_MILLIS) return false
    countPacket()
    return true
}

export async function sendRegister(service: Service, name: string, value: unknown): Promise<void> {
    await sendPacket(service, specOf(service).lookup(name).encode(value))
}

/** Call twice a second. */
export async function announce(): Promise<void> {
    const report = ds.Control.spec.lookup("announce").response as ds.PacketSpec
    const words = [Math.min(++announcements, STEADY), 0, 0]
    for (let service = Service.Link; service <= Service.Leds; service++) {
        words.push(specOf(service).classIdentifier)
    }
    await sendPacket(Service.Control, report.encode(words))
}

/** `command` gets the link's commands. */
export function serve(
    command: (code: number, payload: Buffer) => Promise<void>,
    registers: Registers,
): void {
    ;(ds as ServerHooks)._onServerPacket = async packet => {
        const service = packet.serviceIndex
        if (service === Service.Link) return await command(packet.serviceCommand, packet.payload)
        if (service > Service.Leds || !packet.isRegGet) return
        specOf(service).assign(packet)
        const name = (packet.spec as ds.PacketSpec | undefined)?.name
        const value = name === undefined ? undefined : registers(service, name)
        await sendPacket(
            service,
            value === undefined ? packet.notImplemented() : packet.spec.encode(value),
        )
    }
}
