// Undoes what a power cut or a drag-and-drop image has done to a board: see docs/storage.md.
import { LINK_SERVICE } from "../../src/cabinet/protocol"
import { UserError } from "../errors"
import { type Device, firstPacket } from "../link/device"
import { announced, packetsOf, settingWritten } from "../link/packets"
import { copyOfBoard } from "../scores/file"
import { BoardSync, type Repair } from "../scores/sync"
import { Trouble } from "../scores/trouble"
import { deploy, hasProgram, progressLine, start, stop } from "./deploy"

const BOOT_MILLIS = 30_000
/** With its entry each write takes 224 bytes, and half of an ESP32's store is 16 KB. */
const FILLER_BYTES = 200
const FILLER_WRITES = 76

const REPAIRS: Record<Repair, string> = {
    restored: "Put back the high scores that the board had lost",
    reset: "Took the high scores from before the last reset off the board",
}

/**
 * The runtime's store has two halves, and at each start it mounts the newer. After a cut it formats
 * the first half as the oldest, so the second wins again with its damage or its stale scores.
 * A compaction rewrites the second half, and writing more than a half holds is sure to bring one.
 */
async function compactStore(device: Device): Promise<void> {
    for (let i = 0; i < FILLER_WRITES; i++) {
        await device.setSetting("filler", `${i}`.padEnd(FILLER_BYTES))
    }
    await device.setSetting("filler", "")
}

/** Joins a board to its copy on this computer. */
export function syncWithCopy(device: Device, trouble: Trouble): BoardSync {
    const board = {
        getSetting: (key: string) => device.getSetting(key),
        setSetting: (key: string, value: string) => device.setSetting(key, value),
        stopGame: () => stop(device),
    }
    return new BoardSync(board, copyOfBoard(device.id, trouble))
}

/** Copies a board's saves before it is erased. If they cannot be kept, it must not be. */
export async function backUpScores(device: Device): Promise<void> {
    const trouble = new Trouble()
    await syncWithCopy(device, trouble).backUp()
    if (trouble.text === undefined) return
    throw new UserError(
        `${trouble.text}. A new runtime erases the board's scores, so mend that and run this again.`,
    )
}

/** Syncs, and says what the board got. Tells whether it got anything, which leaves its game stopped. */
export async function repairScores(scores: BoardSync): Promise<boolean> {
    const repairs = await scores.sync()
    for (const repair of repairs) console.log(REPAIRS[repair])
    return repairs.size > 0
}

/** Adds to the copy each save that the game writes from now on. */
export function followScores(device: Device, scores: BoardSync): void {
    device.transport.listen(frame => {
        for (const packet of packetsOf(frame)) {
            const written = settingWritten(packet, device.settings)
            if (written) scores.follow(...written)
        }
    })
}

/** Whether the game announces itself within `millis`. */
export async function runsGame(device: Device, millis: number): Promise<boolean> {
    return Boolean(await firstPacket(device.transport, millis, it => announced(it, LINK_SERVICE)))
}

export async function startGame(device: Device): Promise<void> {
    await start(device)
    if (await runsGame(device, BOOT_MILLIS)) return
    throw new UserError("The game does not start. Reset the board, then run qbert play.")
}

/** Puts the game on a board, with every score that the board or its copy has, and starts it. */
export async function installGame(device: Device, bytecode: Uint8Array): Promise<void> {
    if (!(await hasProgram(device))) await compactStore(device)
    await deploy(device, bytecode, progressLine("Sending the game"))
    const trouble = new Trouble()
    await repairScores(syncWithCopy(device, trouble))
    if (trouble.text) console.error(trouble.text)
    await startGame(device)
}
