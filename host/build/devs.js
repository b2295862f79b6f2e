import { cpSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs"
import Module, { createRequire } from "node:module"

const require = createRequire(import.meta.url)
export const DEVS = require.resolve("@devicescript/cli/devicescript")
export const CLI_BUNDLE = require.resolve("@devicescript/cli/built/devicescript-cli.cjs")

/** @type {((entry: string) => Promise<{ success: boolean, binary: Uint8Array, dbg: object }>) | undefined} */
let compileFile

/**
 * The function behind `devs build`, which the CLI does not export. Loading it takes seconds, so
 * keeping it in this process makes each later compile more than twice as quick.
 */
export function loadCompiler() {
    if (compileFile) return
    /** @type {any} */
    const bundle = Object.assign(new Module(CLI_BUNDLE), { filename: CLI_BUNDLE })
    bundle.paths = require.resolve.paths("@devicescript/cli")
    bundle._compile(`${readFileSync(CLI_BUNDLE)}\nmodule.exports = compileFile`, CLI_BUNDLE)
    compileFile = bundle.exports
}

/**
 * Where a program is compiled. In the project's own folder the compiler would also read `boards/`,
 * where it refuses comments, and two compiles at once would share one output file.
 * @param {string} entry
 */
export const projectOf = entry => `.devicescript/build/${entry.replace(/\W/g, "-")}`

export class BuildError extends Error {}

/**
 * Compiles a DeviceScript program. The compiler prints its errors itself.
 * @param {string} entry
 */
export async function compile(entry) {
    const [home, project] = [process.cwd(), projectOf(entry)]
    mkdirSync(project, { recursive: true })
    for (const name of ["package.json", "devsconfig.json"]) cpSync(name, `${project}/${name}`)
    for (const folder of new Set(["src", entry.split("/")[0]])) {
        rmSync(`${project}/${folder}`, { recursive: true, force: true })
        cpSync(folder, `${project}/${folder}`, {
            recursive: true,
            filter: path => path.endsWith(".ts") || statSync(path).isDirectory(),
        })
    }
    loadCompiler()
    process.chdir(project)
    try {
        const result = await compileFile?.(entry).catch(() => undefined)
        if (!result?.success) throw new BuildError(`${entry} does not compile.`)
        return { bytecode: Buffer.from(result.binary), debugInfo: JSON.stringify(result.dbg) }
    } finally {
        process.chdir(home)
    }
}
