import { constants } from "node:os"
import { Mode } from "../../src/cabinet/mode"
import { UserError } from "../errors"
import type { Transport } from "../link/packets"
import { Session } from "../link/session"

const COLUMNS = 80
const ROWS = 24
const CTRL_C = 3
const SPACE = 32
const ENTER_SCREEN = "\x1b[?1049h"
const CLEAR = "\x1b[m\x1b[H\x1b[2J"
const LEAVE_SCREEN = `${CLEAR}\x1b[?25h\x1b[?1049l`
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const

const { stdin, stdout } = process

export function requireTerminal(): void {
    for (const [name, stream] of Object.entries({ input: stdin, output: stdout })) {
        if (!stream.isTTY) {
            throw new UserError(
                `Standard ${name} is not a terminal. Run qbert in one, with no pipe or redirection.`,
            )
        }
    }
}

/** A terminal that does not know its size, such as a serial console, reports zero. */
function isTooSmall(): boolean {
    return stdout.columns > 0 && (stdout.columns < COLUMNS || stdout.rows < ROWS)
}

/** Takes the terminal over, and returns what gives it back. That also runs on a crash. */
function borrowTerminal(): () => void {
    const giveBack = (): void => {
        process.off("exit", giveBack)
        stdout.write(LEAVE_SCREEN)
        stdin.setRawMode(false)
    }
    process.on("exit", giveBack)
    stdin.setRawMode(true)
    stdout.write(ENTER_SCREEN)
    return giveBack
}

/** Makes this terminal the cabinet's, until the player quits. Resolves with the exit code. */
export async function playInTerminal(
    transport: Transport,
    seed: number | undefined,
): Promise<number> {
    requireTerminal()
    const giveBack = borrowTerminal()
    let session: Session | undefined
    try {
        return await new Promise<number>((finish, fail) => {
            const opened = new Session(transport, {
                seed,
                plain: Boolean(process.env.NO_COLOR),
                onOutput: bytes => stdout.write(bytes),
                onChange: ({ mode }) => mode === Mode.Off && finish(0),
                onFailure: fail,
                onSilence: () => stdout.write(`${CLEAR}Waiting for the board. Ctrl-C gives up.`),
            })
            session = opened
            const fit = (): void => {
                if (!isTooSmall()) return opened.client.attach()
                opened.client.detach()
                stdout.write(
                    `${CLEAR}This window is too small: ${stdout.columns}x${stdout.rows}.\r\n`,
                )
                stdout.write(`Enlarge it to ${COLUMNS}x${ROWS}, or quit with space.`)
            }
            stdout.on("resize", fit)
            stdin.on("data", (keys: Buffer) => {
                if (keys.includes(CTRL_C)) finish(128 + constants.signals.SIGINT)
                else if (!isTooSmall()) opened.type(keys)
                else if (keys.includes(SPACE)) finish(0)
            })
            for (const signal of SIGNALS)
                process.on(signal, () => finish(128 + constants.signals[signal]))
            process.on("uncaughtException", fail)
            fit()
        })
    } finally {
        await session?.close()
        giveBack()
    }
}
