// Undoes what a power cut or a drag-and-drop image has done to a board: see docs/storage.md.
import { LINK_SERVICE } from "../../src/cabinet/protocol"
import { UserError } from "../errors"
import { loadCatalogue } from "../firmware"
import { type Device, firstPacket } from "../link/device"
import { announced, packetsOf, settingWritten } from "../link/packets"
import { keysOf, mergeRecord } from "../scores/merge"
import { copyOfBoard, sha256 } from "../scores/file"
import type { Trouble } from "../scores/trouble"
import { deploy, hasProgram, progressLine, start, stop } from "./deploy"

const BOOT_MILLIS = 30_000
/** With its entry each write takes 224 bytes, and half of an ESP32's store is 16 KB. */
const FILLER_BYTES = 200
const FILLER_WRITES = 76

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

/**
 * Gives the board and its copy on this computer each what only the other has.
 * Tells whether the board got anything, in which case its game is left stopped.
 */
export async function syncRecords(device: Device): Promise<boolean> {
    const copy = copyOfBoard(device.id)
    const kept = new Map(copy.read())
    let restored = false
    for (const key of keysOf(loadCatalogue().saves)) {
        const onBoard = await device.getSetting(key)
        const merged = mergeRecord(key, onBoard, kept.get(key) ?? "", sha256)
        if (merged === undefined) continue
        if (merged !== kept.get(key)) copy.write(key, merged)
        if (merged === onBoard) continue
        // A running game would write its own idea of the record over this one.
        if (!restored) await stop(device)
        restored = true
        await device.setSetting(key, merged)
    }
    if (restored) console.log("Put back the high scores that the board had lost")
    return restored
}

/** Adds to the copy each record that the game writes from now on. */
export function followRecords(device: Device, trouble: Trouble): void {
    const copy = copyOfBoard(device.id, trouble)
    device.transport.listen(frame => {
        for (const packet of packetsOf(frame)) {
            const [key, value] = settingWritten(packet, device.settings) ?? []
            if (key === undefined || value === undefined) continue
            const merged = mergeRecord(key, value, new Map(copy.read()).get(key) ?? "", sha256)
            if (merged !== undefined) copy.write(key, merged)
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
    await syncRecords(device)
    await startGame(device)
}
