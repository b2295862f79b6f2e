#!/usr/bin/env node
import { type Command, InvalidArgumentError, Option, program } from "commander"
import { readFileSync } from "node:fs"
import { boardIds } from "./boardfile/ids"
import { manualAsHtml, manualAsText } from "./games/bomb/print"
import type { FlashOptions } from "./commands/flash"
import { scores, type ScoresOptions } from "./commands/scores"
import { serve } from "./commands/serve"
import { serveBench } from "./commands/web"
import { type Connection, logTo, openBoard, openSimulator } from "./commands/connect"
import { UserError } from "./errors"
import { loadCatalogue, packageFile } from "./firmware"
import type { StartOptions } from "./link/client"
import { connectToDevtools } from "./link/devtools"
import { readGame, readLevel, readSeed, wholeNumber, withGameOfLevel } from "./options"
import { report } from "./report"
import { Trouble } from "./scores/trouble"
import { playInTerminal } from "./terminal/play"
import { requireTerminal } from "./terminal/tty"

/** Lets Commander name the option whose value `read` refuses. */
function parser(read: (text: string) => number): (text: string) => number {
    return text => {
        try {
            return read(text)
        } catch (error) {
            throw new InvalidArgumentError((error as Error).message)
        }
    }
}

const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as {
    version: string
}
const { games } = loadCatalogue()
const gameIds = games.map(({ id }) => id)

function startOptions(): StartOptions {
    const { seed, text, pictures, level, game } = program.opts<StartOptions>()
    return withGameOfLevel({ seed, text, pictures, level, game }, games)
}

/** The board on `port`, or with `false` the simulator. */
function open(port: string | undefined | false): Promise<Connection> {
    const log = logTo(program.opts<{ log?: string }>().log)
    return port === false ? openSimulator(log) : openBoard(port, log)
}

program
    .name("qbert")
    .description("An arcade cabinet in DeviceScript. With no command, play here on the simulator.")
    .allowExcessArguments()
    .helpCommand(true)
    .version(version)
    .option("--seed <number>", "start every game from this seed", parser(readSeed))
    .option(
        "--game <id>",
        `start this game at once: ${gameIds.join(", ")}`,
        parser(text => readGame(text, games)),
    )
    .option("--level <number>", "start at this level; above 1, no score is kept", parser(readLevel))
    .option("--text", "start in text, even where pictures would work")
    .addOption(
        new Option("--pictures", "start in pictures, whatever the terminal says").conflicts("text"),
    )
    .option("--log <file>", "add the firmware's console.log to this file")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Try qbert --help.")
    .action(async () => {
        if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`)
        const options = startOptions()
        requireTerminal()
        process.exit(await playInTerminal(await open(false), options))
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
        const options = startOptions()
        const connection = devtools
            ? { transport: await connectToDevtools(), trouble: new Trouble() }
            : await open(port)
        process.exit(await playInTerminal(connection, options))
    })

command("serve")
    .description("offer the game on a loopback TCP port, for PuTTY, telnet or socat")
    .requiredOption("--tcp <port>", "the TCP port to listen on", parser(wholeNumber(0, 65535)))
    .option("--port <path>", "offer the board on this serial port, not the simulator")
    .action(async ({ tcp, port }: { tcp: number; port?: string }) => {
        const options = startOptions()
        await serve(await open(port ?? false), tcp, options)
        process.exit(0)
    })

command("scores")
    .description("list the high scores, or reset them")
    .option("--port <path>", "those of the board on this serial port, not the simulator's")
    .option("--reset", "erase them all, after asking")
    .action(async (options: ScoresOptions) => {
        await scores(options)
        process.exit(0)
    })

command("web")
    .description("serve the browser bench on loopback")
    .option(
        "--port <number>",
        "the TCP port, which a browser keeps its high scores under",
        parser(wholeNumber(0, 65535)),
        8182,
    )
    .action(({ port }: { port: number }) => {
        const { seed, ...others } = program.opts<StartOptions>()
        const [other] = Object.keys(others)
        if (other)
            throw new UserError(
                `The page has no --${other}. Of the game's options, it takes only --seed.`,
            )
        return serveBench(port, seed)
    })

command("manual")
    .description("print the bomb's manual")
    .option("--html", "as a page fit for printing")
    .action(({ html }: { html?: boolean }) =>
        console.log((html ? manualAsHtml() : manualAsText()).trimEnd()),
    )

await program.parseAsync().catch(report)
