import { createHash } from "node:crypto"
import { readdirSync } from "node:fs"
import { basename } from "node:path"
import { packageFile } from "../firmware"

export const SUFFIX = ".board.json"

/** The ids of the files in `boards/`. */
export function boardIds(): string[] {
    const names = readdirSync(packageFile("boards")).filter(name => name.endsWith(SUFFIX))
    return names.map(name => basename(name, SUFFIX))
}

/** A board is flashed under a name with a hash of its file, by which it is recognised later. */
export function stampedName(file: { devName: string; screen?: string }): string {
    const hash = createHash("sha256").update(JSON.stringify(file)).digest("hex")
    return `${file.devName}${file.screen === undefined ? "" : " TFT"} #${hash.slice(0, 8)}`
}

export const isOurBoard = (name: string): boolean => / #[0-9a-f]{8}$/.test(name)

export const hasScreen = (name: string): boolean => / TFT #[0-9a-f]{8}$/.test(name)
