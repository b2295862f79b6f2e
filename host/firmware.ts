import { existsSync, readFileSync } from "node:fs"
import type { Catalogue } from "./catalogue"
import { UserError } from "./errors"
import type { Firmware } from "./simulator/vm"
import { addSourceLines, type DebugInfo } from "./sourcelines"

/** A file of this package, wherever it is installed. */
export function packageFile(path: string): URL {
    return new URL(path, import.meta.resolve("devicescript-qbert/package.json"))
}

let catalogue: Catalogue | undefined

export function loadCatalogue(): Catalogue {
    catalogue ??= JSON.parse(readFileSync(packageFile("dist/catalogue.json"), "utf8")) as Catalogue
    return catalogue
}

/** The game for a board with a screen of its own, or for any other. */
export function bytecodeFor(hasScreen: boolean): Uint8Array {
    const name = hasScreen ? "handheld" : "firmware"
    const excuse = packageFile(`dist/${name}.txt`)
    if (existsSync(excuse)) throw new UserError(readFileSync(excuse, "utf8"))
    return readFileSync(packageFile(`dist/${name}.devs`))
}

let wasm: Promise<WebAssembly.Module> | undefined

/** Loads `dist/NAME.devs`, and the VM to run it. */
export async function loadFirmware(name = "firmware"): Promise<Firmware> {
    wasm ??= WebAssembly.compile(readFileSync(packageFile("dist/vm.wasm")))
    const glue = (await import(packageFile("dist/vm.js").href)) as { default: Firmware["createVm"] }
    return {
        createVm: glue.default,
        wasm: await wasm,
        bytecode: readFileSync(packageFile(`dist/${name}.devs`)),
        explain: trace => {
            const info = readFileSync(packageFile(`dist/${name}.json`), "utf8")
            return addSourceLines(trace, JSON.parse(info) as DebugInfo)
        },
    }
}
