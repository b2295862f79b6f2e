import { UserError } from "../errors"
import { loadFirmware } from "../firmware"
import type { Wire } from "../link/packets"
import { scoresInDataFolder } from "../scores/file"
import { VirtualCabinet } from "../simulator/cabinet"
import { RealTimeWire } from "../simulator/realtime"

export async function openSimulator(): Promise<Wire> {
    const settings = scoresInDataFolder()
    return new RealTimeWire(await VirtualCabinet.powerUp(await loadFirmware(), { settings }))
}

/** A wire to a board that runs the game. */
export async function openBoard(port: string | undefined): Promise<Wire> {
    // Loaded here, so that the simulator starts without the serial port's native code.
    const { Connection } = await import("../board/connection")
    const connection = await Connection.open(port)
    const trouble = await connection.wrongFirmware()
    if (trouble) throw new UserError(`The board on ${connection.path} ${trouble}`)
    return connection
}
