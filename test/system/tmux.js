import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join, resolve } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"

export const QBERT = `node '${resolve("dist/cli.js")}'`

/** A folder that goes when test `t` ends. */
export function scratchFolder(t, name = "qbert-") {
    const folder = mkdtempSync(join(tmpdir(), name))
    t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
    return folder
}

/** Waits in real time until `read()` matches. */
export async function eventually(read, pattern, seconds = 20) {
    const deadline = Date.now() + seconds * 1000
    let text
    while (!pattern.test((text = read())) && Date.now() < deadline) await sleep(30)
    assert.match(text, pattern)
}

/** Runs a shell command in a real terminal, then reports its exit code and the terminal's mode. */
export function inTmux(t, command, { columns = 80, rows = 24, cwd = ".", home } = {}) {
    const tmux = (...args) =>
        execFileSync("tmux", ["-u", "-S", socket, "-f", "/dev/null", ...args], { encoding: "utf8" })
    t.after(() => tmux("kill-server"))
    const folder = scratchFolder(t)
    const socket = join(folder, "tmux")
    const script = `export LANG=C.UTF-8 LC_ALL= TERM=xterm-256color XDG_DATA_HOME='${home ?? folder}'; ${command}; echo "exit $?"; stty -a | grep -o -- '-*icanon'; sleep 600`
    tmux("new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, "-c", resolve(cwd), script)
    const text = (...flags) => tmux("capture-pane", "-p", ...flags)
    return {
        tmux,
        text,
        keys: (...keys) => tmux("send-keys", ...keys),
        shows: (pattern, seconds) => eventually(() => text("-J"), pattern, seconds),
        /** Checks that the command ended with `code` and left the terminal as it found it. */
        async ends(code) {
            await this.shows(new RegExp(`exit ${code} *\nicanon`))
            assert.equal(tmux("display", "-p", "#{alternate_on} #{cursor_flag}"), "0 1\n")
        },
    }
}
