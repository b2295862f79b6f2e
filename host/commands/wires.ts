import { SRV_DEVICE_SCRIPT_MANAGER } from "jacdac-ts"
import { LINK_SERVICE } from "../../src/cabinet/protocol"
import { UserError } from "../errors"
import { loadFirmware } from "../firmware"
import type { Wire } from "../link/packets"
import { scoresInDataFolder } from "../scores/file"
import { VirtualCabinet } from "../simulator/cabinet"
import { RealTimeWire } from "../simulator/realtime"

/** Long enough for an ESP32 that opening its port has reset. */
const ANSWER_MILLIS = 3500

export async function openSimulator(): Promise<Wire> {
    return new RealTimeWire(
        await VirtualCabinet.powerUp(await loadFirmware(), { settings: scoresInDataFolder() }),
    )
}

/** A wire to a board that runs the game. */
export async function openBoard(port: string | undefined): Promise<Wire> {
    // Loaded here, so that the simulator starts without the serial port's native code.
    const { Connection } = await import("../board/connection")
    const connection = await Connection.open(port)
    if (await connection.service(LINK_SERVICE, ANSWER_MILLIS)) return connection.wire
    const runs = (await connection.service(SRV_DEVICE_SCRIPT_MANAGER, 0))
        ? "DeviceScript, but not this game"
        : "other firmware, or none"
    throw new UserError(`The board on ${connection.path} runs ${runs}. Run qbert flash --board ID.`)
}
