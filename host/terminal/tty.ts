// This process's own terminal.
import { RELEASE } from "../../src/terminal/screen"
import { UserError } from "../errors"

const ENTER_SCREEN = "\x1b[?1049h"
const LEAVE_SCREEN = `${RELEASE}\x1b[?1049l`

/** These have true colour. ssh passes on their `TERM`, but not the `COLORTERM` that says so. */
const TRUE_COLOUR_TERMS = /kitty|alacritty|^foot|wezterm|ghostty|^contour|^rio$|-direct/

const { stdin, stdout, env } = process

export function requireTerminal(): void {
    for (const [name, stream] of Object.entries({ input: stdin, output: stdout })) {
        if (!stream.isTTY) {
            throw new UserError(
                `Standard ${name} is not a terminal. Run qbert in one, with no pipe or redirection.`,
            )
        }
    }
}

export function abilities(): { pictures: boolean; trueColour: boolean } {
    // Node takes these two to mean few colours, whatever the terminal can do.
    const { CI, NO_COLOR, ...rest } = env
    const term = env.TERM ?? ""
    const bits = TRUE_COLOUR_TERMS.test(term) ? 24 : stdout.getColorDepth(rest)
    const hasUtf8 =
        process.platform === "win32" || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || "")
    return {
        pictures: hasUtf8 && (bits >= 8 || term.includes("256color")),
        // GNU screen passes on the COLORTERM of the terminal outside it.
        trueColour: bits === 24 && env.STY === undefined,
    }
}

/** Node waits in each write to a terminal, and handles no signal for as long as nobody reads. */
function neverWaitInWrites(): void {
    const { _handle } = stdout as unknown as { _handle: { setBlocking(blocks: boolean): void } }
    _handle.setBlocking(false)
}

/** Resolves once the terminal has taken all that was written, or has gone. */
export function outputTaken(): Promise<unknown> {
    return new Promise(resolve => stdout.write("", resolve))
}

export function borrowTerminal(): void {
    neverWaitInWrites()
    // Node skips a mode that it thinks is set, but a shell resets it while we are stopped.
    stdin.setRawMode(false).setRawMode(true).resume()
    stdout.write(ENTER_SCREEN)
    process.off("exit", returnTerminal).on("exit", returnTerminal)
}

export function returnTerminal(): void {
    if (!stdin.isRaw) return
    process.off("exit", returnTerminal)
    stdout.write(LEAVE_SCREEN)
    // A job in the background is stopped again if it reads.
    stdin.setRawMode(false).pause()
}

/** Stops the whole job, as Ctrl-Z does in line mode, and resolves when it goes on. */
export async function suspend(): Promise<void> {
    const handlers = process.listeners("SIGTSTP")
    returnTerminal()
    await outputTaken()
    process.removeAllListeners("SIGTSTP").kill(0, "SIGTSTP")
    for (const handler of handlers) process.on("SIGTSTP", handler)
}

/** Node's own exit sets the terminal's mode. That aborts if it has gone, and stops a job in the background. */
export function dieOfHangUp(): void {
    process.removeAllListeners("SIGHUP").kill(process.pid, "SIGHUP")
}
