import { build } from "esbuild"
import { fileURLToPath } from "node:url"
import { compilePlain } from "./compiler.js"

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
    const { bytecode, info } = compilePlain(entry)
    const { optimise, debugInfoOf } = await loadOptimiser()
    const program = optimise(bytecode, info)
    return { ...program, info, debugInfo: JSON.stringify(debugInfoOf(program, info)) }
}
