import { setTimeout as sleep } from "node:timers/promises"
import { awaitBootDrive, copyToDrive, findBootDrive } from "../board/bootdrive"
import { connect } from "../board/connection"
import { boardName, canRun } from "../board/deploy"
import { findEsptool, runEsptool } from "../board/esptool"
import { candidatePorts, followPort, onlyPort } from "../board/ports"
import { backUpScores, installGame } from "../board/recovery"
import { withBoardFile } from "../board/image"
import { type Image, stockRuntime } from "../board/runtime"
import { type Board, loadBoard } from "../boardfile/load"
import { UserError } from "../errors"
import { bytecodeFor } from "../firmware"
import type { Device } from "../link/device"

const BOOT_MILLIS = 120_000
/** A board that is this late will not start by itself. */
const HINT_MILLIS = 5000

export interface FlashOptions {
    board: string
    port?: string
    drive?: string
    runtime?: string
}

type Locator = () => Promise<string | undefined>

/** The board's port. A Pico that is blank, or waits in its boot loader, has none. */
async function findPort({ chip }: Board, options: FlashOptions): Promise<string | undefined> {
    if (chip.usb === "pico" && findBootDrive(options.drive)) return undefined
    if (options.port !== undefined) return options.port
    const paths = await candidatePorts(chip.usb)
    if (paths.length > 0) return onlyPort(paths)
    if (chip.usb === "pico") return undefined
    const which = chip.usb === "espressif" ? ", into the chip's own USB socket and not UART" : ""
    throw new UserError(
        `No ${chip.name} found. Plug it in with a data cable${which}, or name it with --port PATH.`,
    )
}

async function prepareRuntime(board: Board, { runtime }: FlashOptions): Promise<Image> {
    console.log(`Preparing the DeviceScript runtime for ${board.id}`)
    return withBoardFile(board, await stockRuntime(board, runtime))
}

async function installOnPico(board: Board, options: FlashOptions): Promise<Locator> {
    const image = await prepareRuntime(board, options)
    const drive = await awaitBootDrive(options.drive)
    // The Pico has no port now, so any port in sight is some other device's.
    const locate = await followPort(options.port, "pico")
    copyToDrive(image, drive)
    return locate
}

async function installOnEsp32(board: Board, port: string, options: FlashOptions): Promise<Locator> {
    const esptool = findEsptool()
    const image = await prepareRuntime(board, options)
    const locate = await followPort(port, board.chip.usb)
    runEsptool(esptool, board.chip, image, port)
    return locate
}

async function awaitBoot(locate: Locator): Promise<Device> {
    console.log("Waiting for the board to start")
    const hint = setTimeout(() => {
        console.log(
            "It has not started yet. Press its RESET (or EN) button, or plug it in again with no button held.",
        )
    }, HINT_MILLIS)
    let trouble = new UserError("The runtime does not answer. Reset the board and run this again.")
    for (const deadline = Date.now() + BOOT_MILLIS; Date.now() < deadline; await sleep(300)) {
        const path = await locate()
        if (path === undefined) continue
        // A port that has only just appeared may be locked, or not yet ours to open.
        const device = await connect(path).catch((error: UserError) => void (trouble = error))
        if (!device) continue
        clearTimeout(hint)
        return device
    }
    throw trouble
}

export async function flash(options: FlashOptions): Promise<void> {
    const board = loadBoard(options.board)
    const bytecode = bytecodeFor(board.file.screen !== undefined)
    const port = await findPort(board, options)
    let device = port === undefined ? undefined : await connect(port)
    const named = device && (await boardName(device)) === board.file.devName
    if (device && named && (await canRun(device, bytecode))) {
        console.log("The board already has the right runtime")
    } else {
        if (device) await backUpScores(device)
        await device?.transport.close()
        device = await awaitBoot(
            await (board.chip.usb === "pico" || port === undefined
                ? installOnPico(board, options)
                : installOnEsp32(board, port, options)),
        )
        if (!(await canRun(device, bytecode))) {
            await device.transport.close()
            throw new UserError(
                `That runtime's version cannot run the game. Get ${board.chip.runtime} from DeviceScript's release 2.16, and pass it as --runtime FILE.`,
            )
        }
    }
    await installGame(device, bytecode)
    await device.transport.close()
    console.log("Done. Now run: qbert play")
}
