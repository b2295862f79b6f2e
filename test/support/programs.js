import { compile } from "../../host/build/devs.js"
import { loadFirmware } from "../../dist/firmware.js"
import { addSourceLines } from "../../dist/sourcelines.js"

/** Another program in place of the game. */
export async function compileProgram(entry) {
    const { bytecode, debugInfo } = await compile(entry)
    const explain = trace => addSourceLines(trace, JSON.parse(debugInfo))
    return { ...(await loadFirmware()), bytecode, explain }
}
