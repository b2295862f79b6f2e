import { spawn } from "node:child_process"
import { once } from "node:events"
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"

/** Runs a command on a real pseudo-terminal that takes pictures, with a data folder of its own. */
export function inPty(command, { journal = "", cwd } = {}) {
    const home = mkdtempSync(join(tmpdir(), "qbert-"))
    mkdirSync(join(home, "devicescript-qbert"))
    writeFileSync(join(home, "devicescript-qbert/scores.txt"), journal)
    const env = { ...process.env, XDG_DATA_HOME: home, LC_ALL: "C.UTF-8", TERM: "xterm-256color" }
    const child = spawn("socat", ["-", `exec:${command},pty,setsid,ctty,stderr`], { env, cwd })
    const exited = once(child, "exit")
    child.stdout.resume()
    return {
        pid: child.pid,
        /** Does `action`, and tells how long it is until output that matches. */
        time(pattern, action = () => {}) {
            const start = performance.now()
            let output = ""
            return new Promise(resolve => {
                const finish = millis => {
                    child.stdout.off("data", read)
                    clearTimeout(timer)
                    resolve(millis)
                }
                const read = bytes =>
                    pattern.test((output += bytes)) && finish(performance.now() - start)
                const timer = setTimeout(finish, 60_000, NaN)
                child.stdout.on("data", read)
                action()
            })
        },
        type: keys => child.stdin.write(keys),
        async close() {
            child.kill()
            await exited
            rmSync(home, { recursive: true, maxRetries: 5 })
        },
    }
}
