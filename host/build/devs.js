import { build } from "esbuild"
import { cpSync, mkdirSync, rmSync, statSync } from "node:fs"
import { fileURLToPath } from "node:url"
import { loadDevs } from "../devs.js"

/**
 * Where a program is compiled. In the project's own folder the compiler would also read `boards/`,
 * where it refuses comments, and two compiles at once would share one output file.
 * @param {string} entry
 */
export const projectOf = entry => `.devicescript/build/${entry.replace(/\W/g, "-")}`

export class BuildError extends Error {}

/**
 * Compiles a DeviceScript program as `devs build` does, but lets it be too large. The compiler
 * prints its errors itself.
 * @param {string} entry
 */
export async function compilePlain(entry) {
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
    const { compileFile } = loadDevs()
    process.chdir(project)
    try {
        const result = await compileFile(entry, { verify: false }).catch(() => undefined)
        if (!result?.success) throw new BuildError(`${entry} does not compile.`)
        return { bytecode: Buffer.from(result.binary), info: result.dbg }
    } finally {
        process.chdir(home)
    }
}

/** @type {Promise<typeof import("../optimise")> | undefined} */
let optimiser

/** The optimiser is TypeScript, and is needed before dist is built. */
export function loadOptimiser() {
    optimiser ??= build({
        entryPoints: [fileURLToPath(new URL("../optimise/index.ts", import.meta.url))],
        bundle: true,
        write: false,
        format: "esm",
    }).then(
        ({ outputFiles: [{ text }] }) => import(`data:text/javascript,${encodeURIComponent(text)}`),
    )
    return optimiser
}

/**
 * Compiles and optimises a DeviceScript program.
 * @param {string} entry
 */
export async function compile(entry) {
    const { bytecode, info } = await compilePlain(entry)
    const { optimise, debugInfoOf } = await loadOptimiser()
    const program = optimise(bytecode, info)
    return { ...program, info, debugInfo: JSON.stringify(debugInfoOf(program, info)) }
}
