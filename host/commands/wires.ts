import { loadFirmware } from "../firmware"
import type { Wire } from "../link/packets"
import { VirtualCabinet } from "../simulator/cabinet"
import { RealTimeWire } from "../simulator/realtime"

export async function openSimulator(): Promise<Wire> {
    return new RealTimeWire(await VirtualCabinet.powerUp(await loadFirmware()))
}
