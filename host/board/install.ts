// Writes a runtime image to a board, through its boot loader.
import { spawnSync } from "node:child_process"
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir, userInfo } from "node:os"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { UserError } from "../errors"
import type { Image } from "./runtime"

const DRIVE_SECONDS = 120
const ESPTOOLS = [
    ["esptool"],
    ["esptool.py"],
    ["python3", "-m", "esptool"],
    ["py", "-m", "esptool"],
]

function usualDrives(): string[] {
    if (process.platform === "win32")
        return [..."DEFGHIJKLMNOPQRSTUVWXYZ"].map(letter => `${letter}:\\`)
    const user = userInfo().username
    return ["/Volumes", "/media", `/media/${user}`, `/run/media/${user}`].map(
        root => `${root}/RPI-RP2`,
    )
}

/** The drive of a Pico that waits in its boot loader, if there is one. */
export function findBootDrive(named: string | undefined): string | undefined {
    return (named === undefined ? usualDrives() : [named]).find(drive => {
        const info = join(drive, "INFO_UF2.TXT")
        return existsSync(info) && readFileSync(info, "latin1").includes("RPI-RP2")
    })
}

export async function installOnPico(image: Image, named: string | undefined): Promise<void> {
    for (let second = 0; second < DRIVE_SECONDS; second++) {
        const drive = findBootDrive(named)
        if (drive) {
            console.log(`Copying the runtime to ${drive}`)
            return writeFileSync(join(drive, image.name), image.bytes)
        }
        if (second === 0)
            console.log("Unplug the Pico, hold its BOOTSEL button and plug it in again. Waiting...")
        await sleep(1000)
    }
    throw new UserError("No RPI-RP2 drive appeared. Mount it, and name it with --drive FOLDER.")
}

export function findEsptool(): string[] {
    const found = ESPTOOLS.find(
        ([command, ...args]) => spawnSync(command, [...args, "version"]).status === 0,
    )
    if (!found)
        throw new UserError(
            "An ESP32 is flashed with esptool, which is missing. Run: pip install esptool",
        )
    return found
}

export function installOnEsp32(image: Image, [command, ...args]: string[], port: string): void {
    const folder = mkdtempSync(join(tmpdir(), "qbert-"))
    const file = join(folder, image.name)
    const offset = image.name.slice(image.name.lastIndexOf("-") + 1, -".bin".length)
    writeFileSync(file, image.bytes)
    const flash = ["--port", port, "--baud", "460800", "write_flash", offset, file]
    const { status } = spawnSync(command, [...args, ...flash], { stdio: "inherit" })
    rmSync(folder, { recursive: true })
    if (status !== 0)
        throw new UserError(
            "esptool failed. Hold the BOOT button while you plug the board in, and try again.",
        )
}
