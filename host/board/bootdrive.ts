// Writes a runtime to a Pico, through the drive that its boot loader offers.
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { userInfo } from "node:os"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { NO_RUNTIME_FOR_RP2350 } from "../boardfile/chips"
import { UserError } from "../errors"
import type { Image } from "./runtime"

const DRIVE_SECONDS = 120
const PICO = "RPI-RP2"
const PICO_2 = "RP2350"

function usualDrives(): string[] {
    if (process.platform === "win32")
        return [..."DEFGHIJKLMNOPQRSTUVWXYZ"].map(letter => `${letter}:\\`)
    const user = userInfo().username
    const roots = ["/Volumes", "/media", `/media/${user}`, `/run/media/${user}`]
    return roots.flatMap(root => [`${root}/${PICO}`, `${root}/${PICO_2}`])
}

/** The drive of a Pico that waits in its boot loader, if there is one. */
export function findBootDrive(named: string | undefined): string | undefined {
    const find = (model: string): string | undefined =>
        (named === undefined ? usualDrives() : [named]).find(drive => {
            const info = join(drive, "INFO_UF2.TXT")
            return existsSync(info) && readFileSync(info, "latin1").includes(model)
        })
    const drive = find(PICO)
    if (!drive && find(PICO_2)) throw new UserError(`That is a Pico 2. ${NO_RUNTIME_FOR_RP2350}`)
    return drive
}

export async function awaitBootDrive(named: string | undefined): Promise<string> {
    for (let second = 0; second < DRIVE_SECONDS; second++) {
        const drive = findBootDrive(named)
        if (drive) return drive
        if (second === 0)
            console.log("Unplug the Pico, hold its BOOTSEL button and plug it in again. Waiting...")
        await sleep(1000)
    }
    throw new UserError(`No ${PICO} drive appeared. Mount it, and name it with --drive FOLDER.`)
}

export function copyToDrive(image: Image, drive: string): void {
    console.log(`Copying the runtime to ${drive}`)
    try {
        // Without the flush, the computer may keep the file in its cache for half a minute.
        writeFileSync(join(drive, image.name), image.bytes, { flush: true })
    } catch (error) {
        const { code, syscall } = error as NodeJS.ErrnoException
        // The Pico resets as the last block arrives, which can fail the flush.
        if (syscall === "fsync" || syscall === "close") return
        throw new UserError(
            `Cannot write to ${drive} (${code}). Mount it so that you may write there, and try again.`,
        )
    }
}
