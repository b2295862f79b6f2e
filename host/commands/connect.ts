import { appendFileSync } from "node:fs"
import { UserError } from "../errors"
import { loadFirmware } from "../firmware"
import { firmwareLines, type Transport } from "../link/packets"
import { scoresInDataFolder, watchForResets } from "../scores/file"
import { Trouble } from "../scores/trouble"
import { VirtualCabinet } from "../simulator/cabinet"
import { RealTimeTransport } from "../simulator/realtime"

export type Log = (line: string) => void

export interface Connection {
    readonly transport: Transport
    readonly trouble: Trouble
}

/** What adds the firmware's log to a file. */
export function logTo(path: string | undefined): Log | undefined {
    if (path === undefined) return undefined
    const append = (text: string): void => {
        try {
            appendFileSync(path, text)
        } catch (error) {
            throw new UserError(`Cannot write the log: ${(error as Error).message}`)
        }
    }
    append("")
    return line => append(`${line}\n`)
}

export async function openSimulator(onLog?: Log): Promise<Connection> {
    const trouble = new Trouble()
    const settings = scoresInDataFolder(trouble)
    const cabinet = await VirtualCabinet.powerUp(await loadFirmware(), { settings, onLog })
    const transport = new RealTimeTransport(cabinet)
    watchForResets(settings, () => transport.act(() => cabinet.forgetScores()))
    return { transport, trouble }
}

export async function openBoard(port: string | undefined, onLog?: Log): Promise<Connection> {
    // Loaded here, so that the simulator starts without the serial port's native code.
    const { connectToGame } = await import("../board/game")
    const trouble = new Trouble()
    const { transport } = (await connectToGame(port, trouble)).device
    transport.onLog = firmwareLines(onLog)
    return { transport, trouble }
}
