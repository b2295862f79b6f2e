#!/usr/bin/env node
import { type Command, InvalidArgumentError, Option, program } from "commander"
import { readFileSync } from "node:fs"
import { boardIds } from "./boardfile/ids"
import { manualAsHtml, manualAsText } from "./bomb/print"
import type { FlashOptions } from "./commands/flash"
import { serve } from "./commands/serve"
import { playInTerminal, requireTerminal } from "./commands/terminal"
import { serveBench } from "./commands/web"
import { openBoard, openSimulator } from "./commands/connect"
import { packageFile } from "./firmware"
import { connectToDevtools } from "./link/devtools"
import { report } from "./report"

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
    .helpCommand(true)
    .version(version)
    .option("--seed <number>", "start every game from this seed", wholeNumber(0, 2 ** 32 - 1))
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Try qbert --help.")
    .action(async () => {
        if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`)
        requireTerminal()
        process.exit(await playInTerminal(await openSimulator(), seed()))
    })

/** Only the bare `qbert` takes excess arguments, to name an unknown command. */
const command = (name: string): Command => program.command(name).allowExcessArguments(false)

command("check")
    .description("say what a board file wires, or what is wrong with it")
    .argument("<board>", `${boardIds().join(", ")}, or a board file`)
    .option("--picture <file>", "also draw the wiring, as SVG")
    .action(async (board: string, { picture }: { picture?: string }) => {
        const { check } = await import("./commands/check")
        check(board, picture)
    })

command("flash")
    .description("put the runtime and the game on a board")
    .requiredOption("--board <id>", `${boardIds().join(", ")}, or a board file`)
    .option("--port <path>", "the board's serial port, if there are several")
    .option("--drive <folder>", "where a Pico's RPI-RP2 drive is mounted")
    .option("--runtime <file>", "use this stock runtime, with no download")
    .action(async (options: FlashOptions) => {
        const { flash } = await import("./commands/flash")
        await flash(options)
        process.exit(0)
    })

command("play")
    .description("play on a board, over its USB port")
    .option("--port <path>", "the board's serial port, if there are several")
    .addOption(
        new Option("--devtools", "play on the device of a running `devs devtools`").conflicts(
            "port",
        ),
    )
    .action(async ({ port, devtools }: { port?: string; devtools?: boolean }) => {
        const transport = await (devtools ? connectToDevtools() : openBoard(port))
        process.exit(await playInTerminal(transport, seed()))
    })

command("serve")
    .description("offer the game as a raw byte stream on loopback, for PuTTY and the like")
    .requiredOption("--tcp <port>", "the TCP port to listen on", wholeNumber(0, 65535))
    .option("--port <path>", "offer the board on this serial port, not the simulator")
    .action(async ({ tcp, port }: { tcp: number; port?: string }) => {
        await serve(await (port === undefined ? openSimulator() : openBoard(port)), tcp, seed())
    })

command("web")
    .description("serve the browser bench on loopback")
    .option(
        "--port <number>",
        "the TCP port, which a browser keeps its high scores under",
        wholeNumber(0, 65535),
        8182,
    )
    .action(({ port }: { port: number }) => serveBench(port, seed()))

command("manual")
    .description("print the bomb's manual")
    .option("--html", "as a page fit for printing")
    .action(({ html }: { html?: boolean }) =>
        console.log((html ? manualAsHtml() : manualAsText()).trimEnd()),
    )

await program.parseAsync().catch(report)
