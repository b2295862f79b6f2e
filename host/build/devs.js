import { spawnSync } from "node:child_process"
import { cpSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs"
import { createRequire } from "node:module"

export const DEVS = createRequire(import.meta.url).resolve("@devicescript/cli/devicescript")

/**
 * Where a program is compiled. In the project's own folder the CLI would also read `boards/`,
 * where it refuses comments, and two compiles at once would share one output file.
 * @param {string} entry
 */
export const projectOf = entry => `.devicescript/build/${entry.replace(/\W/g, "-")}`

/**
 * Compiles a DeviceScript program.
 * @param {string} entry
 */
export function compile(entry) {
    const cwd = projectOf(entry)
    mkdirSync(cwd, { recursive: true })
    for (const name of ["package.json", "devsconfig.json"]) cpSync(name, `${cwd}/${name}`)
    for (const folder of ["src", "test"]) {
        rmSync(`${cwd}/${folder}`, { recursive: true, force: true })
        cpSync(folder, `${cwd}/${folder}`, {
            recursive: true,
            filter: path => path.endsWith(".ts") || statSync(path).isDirectory(),
        })
    }
    const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" }
    const result = spawnSync(process.execPath, [DEVS, "build", entry], {
        cwd,
        env,
        encoding: "utf8",
    })
    if (result.status !== 0) {
        console.error(result.stdout, result.stderr)
        process.exit(1)
    }
    return {
        bytecode: readFileSync(`${cwd}/.devicescript/bin/bytecode.devs`),
        debugInfo: readFileSync(`${cwd}/.devicescript/bin/bytecode-dbg.json`),
    }
}
