import { type JDService, SRV_DEVICE_SCRIPT_MANAGER } from "jacdac-ts"
import { setTimeout as sleep } from "node:timers/promises"
import { LINK_SERVICE } from "../../src/cabinet/protocol"
import { type Board, loadBoard } from "../board/boards"
import { Connection } from "../board/connection"
import { deploy, hasRuntimeFor, progressLine, start } from "../board/deploy"
import { findBootDrive, findEsptool, installOnEsp32, installOnPico } from "../board/install"
import { choosePort, likelyPorts } from "../board/ports"
import { patchRuntime, stockRuntime } from "../board/runtime"
import { UserError } from "../errors"
import { loadFirmware } from "../firmware"
import { ANSWER_MILLIS } from "../link/bus"

const BOOT_MILLIS = 30_000

export interface FlashOptions {
    board: string
    port?: string
    drive?: string
    runtime?: string
}

interface Running {
    connection: Connection
    manager: JDService
}

const isPico = (board: Board): boolean => board.file.archId.startsWith("rp2040")

/** The board, if it is there and already has the right runtime. */
async function findRunning(
    board: Board,
    bytecode: Uint8Array,
    options: FlashOptions,
): Promise<Running | undefined> {
    const absent = options.port === undefined && (await likelyPorts()).length === 0
    if (absent || (isPico(board) && findBootDrive(options.drive))) return undefined
    const connection = await Connection.open(options.port)
    const manager = await connection.service(SRV_DEVICE_SCRIPT_MANAGER, ANSWER_MILLIS)
    if (manager && (await hasRuntimeFor(manager, board, bytecode))) return { connection, manager }
    await connection.close()
    return undefined
}

async function installRuntime(board: Board, options: FlashOptions): Promise<void> {
    const esptool = isPico(board) ? undefined : findEsptool()
    console.log(`Preparing the DeviceScript runtime for ${board.id}`)
    const image = await patchRuntime(board, await stockRuntime(board, options.runtime))
    if (esptool) installOnEsp32(image, esptool, options.port ?? choosePort(await likelyPorts()))
    else await installOnPico(image, options.drive)
}

async function awaitBoot(port: string | undefined): Promise<Running> {
    console.log("Waiting for the board to start")
    const deadline = Date.now() + BOOT_MILLIS
    let connection: Connection | undefined
    while (!connection) {
        await sleep(500)
        connection = await Connection.open(port).catch((error: unknown) => {
            if (Date.now() > deadline) throw error
            return undefined
        })
    }
    const manager = await connection.service(SRV_DEVICE_SCRIPT_MANAGER, BOOT_MILLIS)
    if (!manager)
        throw new UserError("The runtime does not answer. Reset the board and run this again.")
    return { connection, manager }
}

export async function flash(options: FlashOptions): Promise<void> {
    const board = loadBoard(options.board)
    const { bytecode } = await loadFirmware()
    let running = await findRunning(board, bytecode, options)
    if (running) console.log("The board already has the right runtime")
    else {
        await installRuntime(board, options)
        running = await awaitBoot(options.port)
    }
    const { connection, manager } = running
    await deploy(manager, bytecode, progressLine("Sending the game"))
    await start(manager)
    if (!(await connection.service(LINK_SERVICE, BOOT_MILLIS))) {
        throw new UserError(
            "The game was sent but does not start. Reset the board, then run qbert play.",
        )
    }
    await connection.close()
    console.log("Done. Now run: qbert play")
}
