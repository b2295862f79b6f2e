// What `devs build` and `devs bundle` are made of. The CLI exports none of it, which is one reason
// why its version is pinned.
import { readFileSync } from "node:fs"
import Module, { createRequire } from "node:module"

const require = createRequire(import.meta.url)
export const CLI_BUNDLE = require.resolve("@devicescript/cli/built/devicescript-cli.cjs")

/**
 * @typedef {{ fstorPages: number, flashPageSize: number }} Arch
 * @typedef {{ success: boolean, binary: Uint8Array, dbg: import("./optimise/read").CompilerInfo }} Compiled
 * @typedef {{ type: string, binary: Uint8Array, arch: Arch, board: object, dcfg?: object, fstor?: Uint8Array }} Patch
 * @typedef {object} Devs
 * @property {(entry: string, options: { verify: boolean }) => Promise<Compiled>} compileFile
 * @property {(arch: Arch, board: object) => object} compileBoard Makes a board file's settings.
 * @property {(patch: Patch) => Promise<Uint8Array>} patchFile Puts settings or a store into a runtime.
 * @property {Record<string, Arch>} archs
 */

// In a git checkout the compiler would put the commit and the time into the bytecode.
const EXPORTS = `
isGit = () => false
module.exports = { compileFile, compileBoard, patchFile, archs: buildConfigFromDir("").buildConfig.archs }`

/** @type {Devs | undefined} */
let devs

/**
 * This takes a second, so it is done once, and only when needed.
 * @returns {Devs}
 */
export function loadDevs() {
    if (devs) return devs
    /** @type {any} */
    const bundle = Object.assign(new Module(CLI_BUNDLE), { filename: CLI_BUNDLE })
    bundle.paths = require.resolve.paths("@devicescript/cli")
    bundle._compile(readFileSync(CLI_BUNDLE, "utf8") + EXPORTS, CLI_BUNDLE)
    return (devs = bundle.exports)
}
