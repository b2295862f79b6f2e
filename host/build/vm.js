import { readFileSync } from "node:fs"
import { CLI_BUNDLE } from "../devs.js"

const GLUE =
    /^var require_devicescript_vm = __commonJS\(\{\n.*\n {4}var Module = ([^]*?\n {4}\}\)\(\));$/m
const WASM = /"data:application\/octet-stream;base64,([A-Za-z0-9+/=]+)"/

/**
 * DeviceScript does not publish its VM alone, so this lifts it out of the CLI's 28 MB bundle; that
 * is why the CLI is pinned. The glue is wrapped so that its caller supplies the clock and entropy.
 */
export function extractVm() {
    const bundle = readFileSync(CLI_BUNDLE, "utf8")
    const source = GLUE.exec(bundle)?.[1] ?? ""
    const wasm = WASM.exec(source)?.[1]
    if (!wasm) throw new Error("The VM is not where @devicescript/cli 2.16.4 keeps it.")
    const glue = `// The DeviceScript VM, from @devicescript/cli. Copyright (c) Microsoft Corporation. MIT licence.
export default function createVm({ Date, window, console, process, require, document }, options) {
    return (${source.replace(WASM, '"vm.wasm"')})(options)
}
`
    return { glue, wasm: Buffer.from(wasm, "base64") }
}
