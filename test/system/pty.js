import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync } from "node:fs"
import { createServer } from "node:net"
import { join } from "node:path"
import { eventually, scratchFolder } from "./tmux.js"

/** A pseudo-terminal that socat joins to a TCP port on loopback. Resolves with what removes it. */
export async function ptyToTcp(t, path, port) {
    const socat = spawn("socat", [`pty,link=${path},rawer`, `tcp:127.0.0.1:${port},nodelay`])
    t.after(() => socat.kill())
    await eventually(() => `${existsSync(path)}`, /true/)
    return () => socat.kill() && once(socat, "exit")
}

/** Puts a device (`write`, `onData`) behind a serial port that can be unplugged. */
export async function plugIn(t, device) {
    const path = join(scratchFolder(t), "ttyBoard")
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
export async function runNode(args, options = {}) {
    const child = spawn(process.execPath, args, options)
    let output = ""
    for (const stream of [child.stdout, child.stderr]) stream.on("data", text => (output += text))
    const [status] = await once(child, "close")
    return { status, output }
}

export const qbert = (args, options) => runNode(["dist/cli.js", ...args], options)
