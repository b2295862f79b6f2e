// Builds dist: the firmware, the VM, the desktop side and the browser bench.
import { build } from "esbuild"
import { readdirSync, rmSync, writeFileSync } from "node:fs"
import { compile } from "./devs.js"
import { extractVm } from "./vm.js"
import { buildWeb } from "./web.js"

const firmware = compile("src/main.ts")
const vm = extractVm()

rmSync("dist", { recursive: true, force: true })
await build({
    // Every module is an entry, so that the tests run the very code that ships.
    entryPoints: readdirSync("host", { recursive: true, encoding: "utf8" })
        .filter(name => name.endsWith(".ts") && !name.startsWith("web"))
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
writeFileSync("dist/vm.wasm", vm.wasm)
await buildWeb(vm, firmware.bytecode)
writeFileSync("dist/firmware.json", firmware.debugInfo)
// Last, as its date tells ready.js that the build is whole.
writeFileSync("dist/firmware.devs", firmware.bytecode)
console.log(`Built dist, with ${firmware.bytecode.length} bytes of firmware.`)
