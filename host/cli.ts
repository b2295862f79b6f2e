#!/usr/bin/env node
import { InvalidArgumentError, program } from "commander"
import { readFileSync } from "node:fs"
import { playInTerminal, requireTerminal } from "./commands/terminal"
import { openSimulator } from "./commands/wires"
import { UserError } from "./errors"
import { packageFile } from "./firmware"
import { connectToDevtools } from "./link/devtools"
import { FirmwarePanic } from "./simulator/vm"

function wholeNumber(least: number, most: number): (text: string) => number {
    return text => {
        const value = Number(text)
        if (text.trim() !== "" && Number.isInteger(value) && value >= least && value <= most)
            return value
        throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
    }
}

const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as {
    version: string
}
const seed = (): number | undefined => program.opts<{ seed?: number }>().seed

program
    .name("qbert")
    .description("An arcade cabinet in DeviceScript. With no command, play here on the simulator.")
    .allowExcessArguments()
    .version(version)
    .option("--seed <number>", "start every game from this seed", wholeNumber(0, 2 ** 32 - 1))
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Try qbert --help.")
    .action(async () => {
        if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`)
        requireTerminal()
        process.exit(await playInTerminal(await openSimulator(), seed()))
    })

program
    .command("play")
    .description("play on a board")
    .allowExcessArguments(false)
    .option("--devtools", "play on the device of a running `devs devtools`")
    .action(async () => {
        process.exit(await playInTerminal(await connectToDevtools(), seed()))
    })

try {
    await program.parseAsync()
} catch (error) {
    const expected = error instanceof UserError || error instanceof FirmwarePanic
    console.error(expected ? `qbert: ${error.message}` : error)
    process.exit(1)
}
