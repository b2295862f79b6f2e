import { hasScreen, isOurBoard } from "../boardfile/ids"
import { UserError } from "../errors"
import { bytecodeFor, loadCatalogue } from "../firmware"
import { ANSWER_MILLIS, type Device } from "../link/device"
import { requireBuild } from "../link/identify"
import type { BoardSync } from "../scores/sync"
import type { Trouble } from "../scores/trouble"
import { connect } from "./connection"
import { boardName, canRun, hasProgram } from "./deploy"
import { candidatePorts, onlyPort } from "./ports"
import {
    followScores,
    installGame,
    repairScores,
    runsGame,
    startGame,
    syncWithCopy,
} from "./recovery"

const FLASH_IT = "Run qbert flash --board ID."

/** A board on which this release of the game is running, with all its scores. */
export interface RunningGame {
    readonly device: Device
    readonly scores: BoardSync
}

/** Gets the game running. False if the board has some other job. */
async function recover(device: Device): Promise<boolean> {
    if (await hasProgram(device)) return runsGame(device, ANSWER_MILLIS)
    const name = await boardName(device)
    const bytecode = bytecodeFor(hasScreen(name))
    if (!isOurBoard(name) || !(await canRun(device, bytecode))) return false
    console.log("The board has lost its game, as a power cut can cause. Putting it back")
    await installGame(device, bytecode)
    return true
}

async function recoverScores({ device, scores }: RunningGame): Promise<void> {
    if (await repairScores(scores)) await startGame(device)
}

/** Opens the port at `named`, or that of the only board in sight, with the game running there. */
export async function connectToGame(
    named: string | undefined,
    trouble: Trouble,
): Promise<RunningGame> {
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
    // Another release might not read what we would write.
    await requireBuild(device.transport, loadCatalogue().build)
    const game = { device, scores: syncWithCopy(device, trouble) }
    await recoverScores(game)
    followScores(device, game.scores)
    // The pull of the cable may have been the cut. Should this fail, the player sees a silent board.
    const reconnect = async (): Promise<void> => {
        if (await recover(device)) await recoverScores(game)
    }
    device.transport.onPlugged = plugged => plugged && void reconnect().catch(() => {})
    return game
}
