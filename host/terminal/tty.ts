// This process's own terminal.
import { RELEASE } from "../../src/terminal/screen"
import { UserError } from "../errors"

const ENTER_SCREEN = "\x1b[?1049h"
const LEAVE_SCREEN = `${RELEASE}\x1b[?1049l`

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
    const bits = stdout.getColorDepth(rest)
    const hasUtf8 =
        process.platform === "win32" || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || "")
    return {
        pictures: hasUtf8 && (bits >= 8 || /256color|direct/.test(env.TERM ?? "")),
        // GNU screen passes on the COLORTERM of the terminal outside it.
        trueColour: bits === 24 && env.STY === undefined,
    }
}

export function borrowTerminal(): void {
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

/** Stops the whole job, as Ctrl-Z does in line mode, and returns when it goes on. */
export function suspend(): void {
    const handlers = process.listeners("SIGTSTP")
    returnTerminal()
    process.removeAllListeners("SIGTSTP").kill(0, "SIGTSTP")
    for (const handler of handlers) process.on("SIGTSTP", handler)
}

/** Node's own exit sets the terminal's mode. That aborts if it has gone, and stops a job in the background. */
export function dieOfHangUp(): void {
    process.removeAllListeners("SIGHUP").kill(process.pid, "SIGHUP")
}
