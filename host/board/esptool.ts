// Writes a runtime to an ESP32, with Espressif's own tool.
import { spawnSync } from "node:child_process"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import type { Chip } from "../boardfile/chips"
import { UserError } from "../errors"
import type { Image } from "./runtime"

const COMMANDS = [
    ["esptool"],
    ["esptool.py"],
    ["python3", "-m", "esptool"],
    ["py", "-m", "esptool"],
]

/** The command that runs esptool here. */
export function findEsptool(): string[] {
    const found = COMMANDS.find(
        ([command, ...args]) => spawnSync(command, [...args, "version"]).status === 0,
    )
    if (found) return found
    throw new UserError(
        "An ESP32 is flashed with esptool, which is missing. Run: pipx install esptool",
    )
}

export function runEsptool(esptool: string[], chip: Chip, image: Image, port: string): void {
    const folder = mkdtempSync(join(tmpdir(), "qbert-"))
    const file = join(folder, image.name)
    writeFileSync(file, image.bytes)
    // Given the chip, esptool refuses a board that has another.
    const target = ["--chip", chip.id, "--port", port, "--baud", "460800"]
    const write = ["write_flash", `0x${chip.flashOffset.toString(16)}`, file]
    const [command, ...args] = [...esptool, ...target, ...write]
    const { status } = spawnSync(command, args, { stdio: "inherit" })
    rmSync(folder, { recursive: true })
    if (status === 0) return
    throw new UserError(
        "esptool failed. If it could not connect, hold the BOOT button while you plug the board in, and try again.",
    )
}
