import { spawnSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"

export const DEVS = createRequire(import.meta.url).resolve("@devicescript/cli/devicescript")

/**
 * Compiles a DeviceScript program. All compiles share one output folder, so never run two at once.
 * @param {string} entry
 */
export function compile(entry) {
    const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" }
    const result = spawnSync(process.execPath, [DEVS, "build", entry], { env, encoding: "utf8" })
    if (result.status !== 0) {
        console.error(result.stdout, result.stderr)
        process.exit(1)
    }
    return {
        bytecode: readFileSync(".devicescript/bin/bytecode.devs"),
        debugInfo: readFileSync(".devicescript/bin/bytecode-dbg.json"),
    }
}
