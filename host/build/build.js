// Builds dist: the firmware, the VM, the desktop side and the page.
import { build } from "esbuild"
import { readdirSync, rmSync, writeFileSync } from "node:fs"
import { BuildError } from "./devs.js"
import { buildFirmware, buildHandheld, writeCatalogue } from "./firmware.js"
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
const bytecode = await buildFirmware("firmware").catch(giveUp)
await buildHandheld(catalogue).catch(giveUp)
const vm = extractVm()
writeCatalogue(catalogue)
await build({
    // Every module is an entry, so that the tests run the very code that ships.
    entryPoints: readdirSync("host", { recursive: true, encoding: "utf8" })
        .filter(name => name.endsWith(".ts") && !/^(web|pack|optimise)\b|\bpage\b/.test(name))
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
process.exit(0)
