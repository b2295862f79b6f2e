import { constants } from "node:os"
import { setTimeout as sleep } from "node:timers/promises"
import { Mode } from "../../src/shell/mode"
import type { Connection } from "../commands/connect"
import { loadCatalogue } from "../firmware"
import type { StartOptions } from "../link/client"
import { Session } from "../link/session"
import { Animation } from "./animation"
import { BLANK, CTRL_C, CTRL_Z, SPACE } from "./codes"
import { COLUMNS, ROWS } from "./halfblocks"
import { TerminalOutput } from "./output"
import {
    abilities,
    borrowTerminal,
    dieOfHangUp,
    outputTaken,
    requireTerminal,
    returnTerminal,
    suspend,
} from "./tty"

/** Time enough for a signal or a frame that is on its way. */
const SIGNAL_MILLIS = 30
/** A terminal that has not taken its output for this long is not being watched. */
const STALL_MILLIS = 1000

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
    const output = new TerminalOutput(loadCatalogue().art, write, trueColour)
    const animation = new Animation(output, () => stdout.writableNeedDrain)
    let finish!: (code: number) => void
    let fail!: (error: Error) => void
    const finished = new Promise<number>((resolve, reject) => ([finish, fail] = [resolve, reject]))
    const killed = new Promise<NodeJS.Signals>(resolve =>
        process.on("SIGINT", resolve).on("SIGTERM", resolve),
    )
    let stallTimer: NodeJS.Timeout | undefined
    let fits = true
    let isHungUp = false
    let isStopping = false
    let isOver = false

    function write(bytes: Uint8Array): void {
        if (!stdout.write(bytes)) stallTimer ??= setTimeout(pauseUntilRead, STALL_MILLIS)
    }

    function pauseUntilRead(): void {
        session.client.detach()
        stdout.once("drain", fit)
    }

    function showMessage(text: string): void {
        output.reset()
        stdout.write(BLANK + text)
    }

    function fit(): void {
        if (isOver || isStopping) return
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
            if (isOver || isStopping) return
            borrowTerminal()
            fit()
        }, SIGNAL_MILLIS)
    }

    async function stop(): Promise<void> {
        if (isStopping) return
        isStopping = true
        session.client.detach()
        output.reset()
        // A board must first get the goodbye that pauses its game.
        await sleep(SIGNAL_MILLIS)
        await suspend()
        isStopping = false
        resume()
    }

    function onKeys(keys: Buffer): void {
        if (keys.includes(CTRL_C)) finish(exitCodeOf("SIGINT"))
        else if (keys.includes(CTRL_Z) && process.platform !== "win32") void stop()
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
        plain: Boolean(process.env.NO_COLOR) && !options.pictures,
        onOutput: bytes => output.text(bytes),
        onStage: pictures || options.pictures ? bytes => animation.show(bytes) : undefined,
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
    stdout.on("drain", () => {
        clearTimeout(stallTimer)
        stallTimer = undefined
    })
    stdin.on("data", onKeys)
    stdin.on("end", hangUp)
    process.on("SIGHUP", hangUp)
    process.on("SIGTSTP", () => void stop())
    process.on("SIGCONT", resume)
    process.on("uncaughtException", fail)
    void killed.then(signal => finish(exitCodeOf(signal)))
    fit()
    try {
        return await finished
    } finally {
        isOver = true
        await session.leave()
        animation.stop()
        if (isHungUp || !stdin.isRaw) dieOfHangUp()
        returnTerminal()
        await Promise.race([outputTaken(), killed.then(() => sleep(STALL_MILLIS))])
        if (trouble.text && stdout.writableLength === 0) console.error(`qbert: ${trouble.text}`)
    }
}
