import * as ds from "@devicescript/core"
import { beginPacket, countPacket } from "../loop/packets"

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
}

/** Jacdac's restart counter stops here. */
const STEADY = 15

/** What is announced: a restart counter, two numbers that are not used, and each service's class. */
const announcement = [0, 0, 0, ds.Serial.spec.classIdentifier]
let onOtherPacket: ((packet: ds.Packet) => Promise<void>) | undefined

export async function sendPacket(service: number, packet: ds.Packet): Promise<void> {
    beginPacket()
    await (ds as ServerHooks)._serverSend(service, packet)
    countPacket()
}

/** Call twice a second. */
export async function announce(): Promise<void> {
    const report = ds.Control.spec.lookup("announce").response as ds.PacketSpec
    if (announcement[0] < STEADY) announcement[0]++
    await sendPacket(Service.Control, report.encode(announcement))
}

/** `command` gets the link's commands. */
export function serveLink(command: (code: number, payload: Buffer) => Promise<void>): void {
    ;(ds as ServerHooks)._onServerPacket = async packet => {
        if (packet.serviceIndex === Service.Link)
            await command(packet.serviceCommand, packet.payload)
        else if (onOtherPacket !== undefined) await onOtherPacket(packet)
    }
}

/** Announces two services after the link. `onPacket` gets their packets, and those for `Control`. */
export function serveMore(
    first: ds.ServiceSpec,
    second: ds.ServiceSpec,
    onPacket: (packet: ds.Packet) => Promise<void>,
): void {
    announcement.push(first.classIdentifier, second.classIdentifier)
    onOtherPacket = onPacket
}
