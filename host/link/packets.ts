import { Packet } from "jacdac-ts"

export interface Address {
    readonly device: string
    readonly service: number
}

/** Carries Jacdac frames to and from one cabinet, in real time. */
export interface Wire {
    send(frame: Uint8Array): void
    /** Starts the flow. After `onFailure` no frame comes. */
    listen(onFrame: (frame: Uint8Array) => void, onFailure: (error: Error) => void): void
    close(): Promise<void>
}

function frame(to: Address, code: number, data: Uint8Array, isCommand: boolean): Uint8Array {
    const packet = Packet.from(code, data)
    packet.deviceIdentifier = to.device
    packet.serviceIndex = to.service
    packet.isCommand = isCommand
    return packet.toBuffer()
}

export function commandFrame(
    to: Address,
    code: number,
    data: Uint8Array = new Uint8Array(),
): Uint8Array {
    return frame(to, code, data, true)
}

export function reportFrame(
    from: Address,
    code: number,
    data: Uint8Array = new Uint8Array(),
): Uint8Array {
    return frame(from, code, data, false)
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
