// Builds dist: the firmware, the VM, the desktop side and the page.
import { build } from "esbuild"
import { readdirSync, rmSync, writeFileSync } from "node:fs"
import { BuildError } from "./devs.js"
import { buildProgram, writeCatalogue } from "./firmware.js"
import { packData } from "./pack.js"
import { extractVm } from "./vm.js"
import { buildWeb } from "./web.js"

/** @param {unknown} error */
function giveUp(error) {
    console.error(error instanceof BuildError ? error.message : error)
    return process.exit(1)
}

rmSync("dist", { recursive: true, force: true })
const catalogue = await packData().catch(giveUp)
const bytecode = await buildProgram("src/main.ts", "firmware").catch(giveUp)
// The handheld has far less room, and that must not stop anyone from making a game.
await buildProgram("src/handheld.ts", "handheld").catch(() =>
    console.error(
        "The handheld's firmware is not built. If it is too large, take a game out of src/games/list.json.",
    ),
)
const vm = extractVm()
writeCatalogue(catalogue)
await build({
    // Every module is an entry, so that the tests run the very code that ships.
    entryPoints: readdirSync("host", { recursive: true, encoding: "utf8" })
        .filter(name => name.endsWith(".ts") && !/^(web|pack)\b|\bpage\b/.test(name))
        .map(name => `host/${name}`),
    outdir: "dist",
    outbase: "host",
    chunkNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    logLevel: "warning",
})
writeFileSync("dist/vm.js", vm.glue)
await buildWeb(vm, bytecode, catalogue)
// Last, as its date tells ready.js that the build is whole.
writeFileSync("dist/vm.wasm", vm.wasm)
console.log(`Built dist, with ${bytecode.length} bytes of firmware.`)
process.exit(0)
