import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, mkdtempSync, rmSync } from "node:fs"
import { createServer } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { eventually, scratchFolder } from "./tmux.js"

const DATA_HOME = mkdtempSync(join(tmpdir(), "qbert-"))
process.on("exit", () => rmSync(DATA_HOME, { recursive: true }))

/** A pseudo-terminal that socat joins to a TCP port on loopback. Resolves with what removes it. */
export async function ptyToTcp(t, path, port) {
    const socat = spawn("socat", [`pty,link=${path},rawer`, `tcp:127.0.0.1:${port},nodelay`])
    t.after(() => socat.kill())
    await eventually(() => `${existsSync(path)}`, /true/)
    return () => socat.kill() && once(socat, "exit")
}

/** Puts a device (`write`, `onData`) behind a serial port that can be unplugged. */
export async function plugIn(t, device, name = "ttyACM0") {
    const path = join(scratchFolder(t), name)
    const server = createServer({ noDelay: true }, socket => {
        device.onData = bytes => socket.write(bytes)
        socket.on("data", bytes => device.write(bytes)).on("error", () => {})
    })
    await once(server.listen(0, "127.0.0.1"), "listening")
    t.after(() => server.close() && device.close?.())
    const cable = {
        path,
        plug: async () => (cable.unplug = await ptyToTcp(t, path, server.address().port)),
    }
    await cable.plug()
    return cable
}

/** Runs a Node script without blocking the device in this process. */
export async function runNode(args, { onOutput, ...options } = {}) {
    const child = spawn(process.execPath, args, options)
    let output = ""
    for (const stream of [child.stdout, child.stderr])
        stream.on("data", text => {
            output += text
            onOutput?.(output)
        })
    const [status] = await once(child, "close")
    return { status, output }
}

/** Runs the command, with a data folder that is not the user's. */
export function qbert(args, { env, ...options } = {}) {
    const environment = { ...process.env, XDG_DATA_HOME: DATA_HOME, ...env }
    return runNode(["dist/cli.js", ...args], { ...options, env: environment })
}
