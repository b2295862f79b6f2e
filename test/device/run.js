// `npm run test:device`: runs the suite and the wiring check on a board, then puts the game back.
import { program } from "commander"
import { DeviceScriptManagerReg } from "jacdac-ts"
import { connect } from "../../dist/board/connection.js"
import { boardName, deploy, progressLine, start } from "../../dist/board/deploy.js"
import { candidatePorts, onlyPort } from "../../dist/board/ports.js"
import { hasScreen } from "../../dist/boardfile/ids.js"
import { UserError } from "../../dist/errors.js"
import { bytecodeFor } from "../../dist/firmware.js"
import { report } from "../../dist/report.js"
import { addSourceLines } from "../../dist/sourcelines.js"
import { compile } from "../../host/build/devs.js"

const SILENT_SECONDS = 120

const { port, only } = program
    .name("npm run test:device --")
    .option("--port <path>", "the board's serial port, if there are several")
    .addOption(program.createOption("--only <part>", "run one part").choices(["suite", "wiring"]))
    .parse()
    .opts()

let interrupt
const interrupted = new Promise(resolve => (interrupt = resolve))
process.on("SIGINT", () => interrupt("interrupted"))

/** Runs a program, shows what it prints, and resolves with the line that ends it. */
async function run(device, { bytecode, debugInfo }, ending) {
    await deploy(device, bytecode, progressLine("Sending"))
    const ended = new Promise(resolve => {
        const silence = setTimeout(resolve, SILENT_SECONDS * 1000, "no answer")
        device.transport.onLog = line => {
            // The log also has the runtime's own lines, and blanks that keep a Pico awake.
            if (!/^[>*!] +\S/.test(line) || line.startsWith("* st")) return
            console.log(addSourceLines(line.slice(2), JSON.parse(debugInfo)))
            silence.refresh()
            if (ending.test(line)) resolve(line.slice(2))
            else if (line.startsWith("!")) setTimeout(resolve, 500, "a panic")
        }
    })
    await device.setFlag(DeviceScriptManagerReg.Running, true).catch(() => {})
    const last = await Promise.race([ended, interrupted])
    device.transport.onLog = () => {}
    return last
}

async function main() {
    // Compiled first: a compile blocks this process for longer than the link will wait.
    const suite = only !== "wiring" && (await compile("test/device/main.ts"))
    const wiring = only !== "suite" && (await compile("test/device/wiring.ts"))
    const device = await connect(port ?? onlyPort(await candidatePorts()))
    if (!device)
        throw new UserError("The board has no DeviceScript runtime. Run qbert flash --board ID.")
    let passed = true
    try {
        if (suite) {
            const last = await run(device, suite, /^> tests: /)
            passed = /^tests: ([1-9]\d*), pass: \1, error: 0$/.test(last)
            console.log(passed ? "The suite passed." : `The suite FAILED: ${last}.`)
        }
        if (wiring && passed) {
            const last = await run(device, wiring, /^> wiring: /)
            // A board with nothing wired is fine, unless the wiring is what was asked about.
            const skipped = suite && last.endsWith("no press seen")
            if (skipped) console.log("The button check was skipped.")
            passed = skipped || last.endsWith("button works")
        }
    } finally {
        await deploy(
            device,
            bytecodeFor(hasScreen(await boardName(device))),
            progressLine("Putting the game back"),
        )
        await start(device)
        await device.transport.close()
    }
    return passed
}

process.exit((await main().catch(report)) ? 0 : 1)
