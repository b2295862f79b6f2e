import { hasScreen, isOurBoard } from "../boardfile/ids"
import { UserError } from "../errors"
import { bytecodeFor, loadCatalogue } from "../firmware"
import { ANSWER_MILLIS, type Device } from "../link/device"
import { requireBuild } from "../link/identify"
import type { SerialTransport } from "../link/serial"
import type { Trouble } from "../scores/trouble"
import { connect } from "./connection"
import { boardName, canRun, hasProgram } from "./deploy"
import { candidatePorts, onlyPort } from "./ports"
import { followRecords, installGame, runsGame, startGame, syncRecords } from "./recovery"

const FLASH_IT = "Run qbert flash --board ID."

/** Gets the game running with all its scores. False if the board has some other job. */
async function recover(device: Device): Promise<boolean> {
    if (await hasProgram(device)) {
        if (!(await runsGame(device, ANSWER_MILLIS))) return false
        if (await syncRecords(device)) await startGame(device)
        return true
    }
    const name = await boardName(device)
    const bytecode = bytecodeFor(hasScreen(name))
    if (!isOurBoard(name) || !(await canRun(device, bytecode))) return false
    console.log("The board has lost its game, as a power cut can cause. Putting it back")
    await installGame(device, bytecode)
    return true
}

/** Opens the port at `named`, or that of the only board in sight, with the game running there. */
export async function connectToGame(
    named: string | undefined,
    trouble: Trouble,
): Promise<SerialTransport> {
    const path = named ?? onlyPort(await candidatePorts())
    const device = await connect(path)
    if (!device) {
        throw new UserError(
            `The board on ${path} runs other firmware, or none. ${FLASH_IT} If it has the game, check that every I2C part has power.`,
        )
    }
    if (!(await recover(device))) {
        await device.transport.close()
        throw new UserError(
            `The board on ${path} runs DeviceScript, but not this game. ${FLASH_IT}`,
        )
    }
    await requireBuild(device.transport, loadCatalogue().build)
    followRecords(device, trouble)
    // The pull of the cable may have been the cut. Should this fail, the player sees a silent board.
    device.transport.onPlugged = plugged => plugged && void recover(device).catch(() => {})
    return device.transport
}
