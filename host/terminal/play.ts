import { constants } from "node:os"
import { Mode } from "../../src/shell/mode"
import type { Connection } from "../commands/connect"
import { loadCatalogue } from "../firmware"
import type { StartOptions } from "../link/client"
import { Session } from "../link/session"
import { BLANK, CTRL_C, CTRL_Z, SPACE } from "./codes"
import { COLUMNS, ROWS } from "./halfblocks"
import { TerminalOutput } from "./output"
import {
    abilities,
    borrowTerminal,
    dieOfHangUp,
    requireTerminal,
    returnTerminal,
    suspend,
} from "./tty"

/** Time enough for a signal or a frame that is on its way. */
const SIGNAL_MILLIS = 30

const { stdin, stdout } = process
const exitCodeOf = (signal: NodeJS.Signals): number => 128 + constants.signals[signal]

/** A terminal that does not know its size, such as a serial console, reports zero. */
const windowSize = (): { columns: number; rows: number } => ({
    columns: stdout.columns || COLUMNS,
    rows: stdout.rows || ROWS,
})

/** Makes this terminal the cabinet's, until the player quits. Resolves with the exit code. */
export async function playInTerminal(
    { transport, trouble }: Connection,
    options: StartOptions,
): Promise<number> {
    requireTerminal()
    const { pictures, trueColour } = abilities()
    const output = new TerminalOutput(loadCatalogue().art, bytes => stdout.write(bytes), trueColour)
    let finish!: (code: number) => void
    let fail!: (error: Error) => void
    const finished = new Promise<number>((resolve, reject) => ([finish, fail] = [resolve, reject]))
    let frameTimer: NodeJS.Timeout | undefined
    let fits = true
    let isHungUp = false
    let isOver = false

    function animate(): void {
        clearTimeout(frameTimer)
        if (output.dueAt === Infinity) return
        frameTimer = setTimeout(() => {
            output.paint(performance.now())
            animate()
        }, output.dueAt - performance.now())
    }

    function showMessage(text: string): void {
        output.reset()
        stdout.write(BLANK + text)
    }

    function fit(): void {
        const { columns, rows } = windowSize()
        fits = columns >= COLUMNS && rows >= ROWS
        output.reset({ columns, rows })
        if (fits) return session.client.attach()
        session.client.detach()
        showMessage(
            `This window is too small: ${columns}x${rows}.\r\nEnlarge it to ${COLUMNS}x${ROWS}, or quit with space.`,
        )
    }

    /** A kill of a stopped job wakes it too, and taking the terminal then would stop it again. */
    function resume(): void {
        setTimeout(() => {
            if (isOver) return
            borrowTerminal()
            fit()
        }, SIGNAL_MILLIS)
    }

    function stop(): void {
        session.client.detach()
        output.reset()
        // A board must first get the goodbye that pauses its game.
        setTimeout(() => {
            suspend()
            resume()
        }, SIGNAL_MILLIS)
    }

    function onKeys(keys: Buffer): void {
        if (keys.includes(CTRL_C)) finish(exitCodeOf("SIGINT"))
        else if (keys.includes(CTRL_Z) && process.platform !== "win32") stop()
        else if (fits) session.type(keys)
        else if (keys.includes(SPACE)) finish(0)
    }

    function hangUp(): void {
        isHungUp = true
        finish(exitCodeOf("SIGHUP"))
    }

    for (const stream of [stdin, stdout]) stream.on("error", hangUp)
    borrowTerminal()
    output.notice = trouble.text
    const session: Session = new Session(transport, {
        ...options,
        plain: Boolean(process.env.NO_COLOR),
        onOutput: bytes => output.text(bytes),
        onStage: pictures
            ? bytes => {
                  output.records(bytes, performance.now())
                  animate()
              }
            : undefined,
        onLoss: () => output.lose(),
        onChange: ({ mode }) => mode === Mode.Off && finish(0),
        onFailure: fail,
        onSilence: () => showMessage("Waiting for the board. Ctrl-C gives up."),
    })
    trouble.onChange = () => {
        output.notice = trouble.text
        session.client.repaint()
    }
    stdout.on("resize", fit)
    stdin.on("data", onKeys)
    stdin.on("end", hangUp)
    process.on("SIGHUP", hangUp)
    process.on("SIGTSTP", stop)
    process.on("SIGCONT", resume)
    process.on("uncaughtException", fail)
    for (const name of ["SIGINT", "SIGTERM"] as const)
        process.on(name, () => finish(exitCodeOf(name)))
    fit()
    try {
        return await finished
    } finally {
        isOver = true
        await session.leave()
        clearTimeout(frameTimer)
        if (isHungUp || !stdin.isRaw) dieOfHangUp()
        returnTerminal()
        if (trouble.text) console.error(`qbert: ${trouble.text}`)
    }
}
