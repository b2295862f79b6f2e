import { Packet, SettingsCmd } from "jacdac-ts"

/** A key and its value, in a packet of Jacdac's settings service. */
export const SETTING = "z s"

/** The runtime starts each line of a script's `console.log` with this. */
const LOG_MARK = "> "

/** Takes the lines of a runtime's log, and passes on those that the firmware has written. */
export function firmwareLines(onLog?: (line: string) => void): (line: string) => void {
    return line => line.startsWith(LOG_MARK) && onLog?.(line.slice(LOG_MARK.length))
}

export interface Address {
    readonly device: string
    readonly service: number
}

/** Carries Jacdac frames to and from one cabinet, in real time. */
export interface Transport {
    send(frame: Uint8Array): void
    /** Starts the flow. After `onFailure` no frame comes. */
    listen(onFrame: (frame: Uint8Array) => void, onFailure: (error: Error) => void): void
    close(): Promise<void>
}

function packetAt(address: Address, code: number, data: Uint8Array): Packet {
    const packet = Packet.from(code, data)
    packet.deviceIdentifier = address.device
    packet.serviceIndex = address.service
    return packet
}

export function commandFrame(
    to: Address,
    code: number,
    data: Uint8Array = new Uint8Array(),
    { acknowledge = false } = {},
): Uint8Array {
    const packet = packetAt(to, code, data)
    packet.isCommand = true
    packet.requiresAck = acknowledge
    return packet.toBuffer()
}

export function reportFrame(
    from: Address,
    code: number,
    data: Uint8Array = new Uint8Array(),
): Uint8Array {
    return packetAt(from, code, data).toBuffer()
}

export function packetsOf(frame: Uint8Array): Packet[] {
    return Packet.fromFrame(frame, 0)
}

/** Where a service of this class is, if `packet` announces one. */
export function announced(packet: Packet, serviceClass: number): Address | undefined {
    if (!packet.isAnnounce || packet.isCommand) return undefined
    const [, ...classes] = packet.jdunpack<number[]>("u32 ".repeat(packet.size >> 2).trim())
    const index = classes.indexOf(serviceClass)
    return index < 0 ? undefined : { device: packet.deviceIdentifier, service: index + 1 }
}

export function isAt(packet: Packet, address: Address | undefined): boolean {
    return packet.serviceIndex === address?.service && packet.deviceIdentifier === address.device
}

/** The key and the value, if `packet` writes a setting to the service at `store`. */
export function settingWritten(
    packet: Packet,
    store: Address | undefined,
): [string, string] | undefined {
    const writes = packet.isCommand && packet.serviceCommand === SettingsCmd.Set
    return writes && isAt(packet, store) ? packet.jdunpack<[string, string]>(SETTING) : undefined
}
