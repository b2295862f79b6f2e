import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"

/** The ids of the live processes that these options of pgrep select. */
const pgrep = (...options) => `${spawnSync("pgrep", ["-r", "D,R,S", ...options]).stdout}`.trim()

/** Runs a command on a real pseudo-terminal that takes pictures, with a data folder of its own. */
export function inPty(command, { journal = "", cwd } = {}) {
    const home = mkdtempSync(join(tmpdir(), "qbert-"))
    mkdirSync(join(home, "devicescript-qbert"))
    writeFileSync(join(home, "devicescript-qbert/scores.txt"), journal)
    const env = { ...process.env, XDG_DATA_HOME: home, LC_ALL: "C.UTF-8", TERM: "xterm-256color" }
    const child = spawn("socat", ["-", `exec:${command},pty,setsid,ctty,stderr`], { env, cwd })
    const exited = once(child, "exit")
    const commandPid = () => pgrep("-P", `${child.pid}`)
    child.stdout.resume()
    return {
        pid: commandPid,
        /** Does `action`, and tells how long it is until output that matches. */
        time(pattern, action = () => {}) {
            const start = performance.now()
            let output = ""
            return new Promise((resolve, reject) => {
                const timer = setTimeout(reject, 60_000, new Error(`No output matched ${pattern}`))
                child.stdout.on("data", function read(bytes) {
                    if (!pattern.test((output += bytes))) return
                    child.stdout.off("data", read)
                    clearTimeout(timer)
                    resolve(performance.now() - start)
                })
                action()
            })
        },
        type: keys => child.stdin.write(keys),
        /** The command outlives its terminal, and may write as it goes, so its whole session is awaited. */
        async close() {
            const session = commandPid()
            child.kill()
            await exited
            while (pgrep("-s", session) !== "") await sleep(50)
            rmSync(home, { recursive: true })
        },
    }
}
