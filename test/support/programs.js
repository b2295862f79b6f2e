import assert from "node:assert/strict"
import { mkdirSync, writeFileSync } from "node:fs"
import { compile, loadOptimiser } from "../../host/build/devs.js"
import { loadDevs } from "../../host/devs.js"
import { loadFirmware } from "../../dist/firmware.js"
import { Vm } from "../../dist/simulator/vm.js"
import { addSourceLines } from "../../dist/sourcelines.js"

/** Another program in place of the game. */
export async function compileProgram(entry) {
    const { bytecode, debugInfo } = await compile(entry)
    const explain = trace => addSourceLines(trace, JSON.parse(debugInfo))
    return { ...(await loadFirmware()), bytecode, explain }
}

/** Compiles a program's text. */
export async function compileSource(name, source) {
    const home = process.cwd()
    const project = `.devicescript/sources/${name}`
    mkdirSync(project, { recursive: true })
    writeFileSync(`${project}/main.ts`, source)
    writeFileSync(`${project}/devsconfig.json`, "{}")
    process.chdir(project)
    try {
        const { success, binary, dbg } = await loadDevs().compileFile("main.ts", { verify: false })
        assert.ok(success, `${project}/main.ts does not compile`)
        return { bytecode: Buffer.from(binary), info: dbg }
    } finally {
        process.chdir(home)
    }
}

/** A compiled program as `plain` and `optimised` firmware. */
export async function bothWays({ bytecode, info }) {
    const firmware = { ...(await loadFirmware()), explain: trace => trace }
    const optimised = (await loadOptimiser()).optimise(bytecode, info).bytecode
    return { plain: { ...firmware, bytecode }, optimised: { ...firmware, bytecode: optimised } }
}

/** What a program prints until it prints `end` or panics. A panic adds its message. */
export async function outputOf(firmware) {
    const vm = await Vm.powerUp(firmware)
    const lines = []
    let isOver = false
    vm.onLog = line => {
        if (!isOver && /^(> |\* +message)/.test(line)) lines.push(line.slice(2).trim())
        isOver ||= line === "> end"
    }
    vm.onPanic = () => (isOver = true)
    vm.deploy()
    while (!isOver && vm.now < 60_000) vm.runUntil(vm.now + 1)
    return lines
}
