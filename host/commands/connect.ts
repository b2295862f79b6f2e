import { loadFirmware } from "../firmware"
import type { Transport } from "../link/packets"
import { scoresInDataFolder } from "../scores/file"
import { VirtualCabinet } from "../simulator/cabinet"
import { RealTimeTransport } from "../simulator/realtime"

export async function openSimulator(): Promise<Transport> {
    const settings = scoresInDataFolder()
    return new RealTimeTransport(await VirtualCabinet.powerUp(await loadFirmware(), { settings }))
}

export async function openBoard(port: string | undefined): Promise<Transport> {
    // Loaded here, so that the simulator starts without the serial port's native code.
    const { connectToGame } = await import("../board/game")
    return connectToGame(port)
}
