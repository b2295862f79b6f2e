import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { connect } from "node:net"
import { join } from "node:path"
import { test } from "node:test"
import { setTimeout as sleep } from "node:timers/promises"
import { spaceQuits } from "../../dist/commands/serve.js"
import { Key } from "../../src/input/keys.ts"
import { Mode } from "../../src/shell/mode.ts"
import { SimulatedPort } from "../support/simulated-port.js"
import { Terminal } from "../support/terminal.js"
import { plugIn, ptyToTcp, qbert } from "./pty.js"
import { eventually, inTmux, scratchFolder } from "./tmux.js"

async function serve(t, ...args) {
    const env = { ...process.env, XDG_DATA_HOME: scratchFolder(t) }
    const server = spawn(process.execPath, ["dist/cli.js", "serve", "--tcp", "0", ...args], { env })
    t.after(() => server.kill())
    let output = ""
    server.stdout.on("data", text => (output += text))
    await eventually(() => output, /127\.0\.0\.1:\d+/)
    t.server = server
    return /:(\d+)/.exec(output)[1]
}

async function assertPlays(terminal) {
    await terminal.shows(/g start/)
    terminal.keys("g", "Right")
    await terminal.shows(/SCORE 10 [^]*p pause/)
}

/** plink leaves the terminal to edit lines on a raw connection; PuTTY has a setting for that. */
const plink = port => `stty raw -echo; cat | plink -raw -P ${port} 127.0.0.1`

test("plink plays the simulator, and the game pauses when it leaves", async t => {
    const port = await serve(t)
    const first = inTmux(t, plink(port))
    await assertPlays(first)
    first.tmux("respawn-pane", "-k", `sleep 1; ${plink(port)}`)
    await first.shows(/PAUSED[^]*SCORE 10 /)
})

test("picocom plays a board, and a second terminal sees the same game", async t => {
    const board = await plugIn(t, await new SimulatedPort().boot())
    const port = await serve(t, "--port", board.path)
    const path = join(scratchFolder(t), "tty")
    await ptyToTcp(t, path, port)
    const terminal = inTmux(t, `picocom --baud 115200 ${path}`)
    await terminal.shows(/Terminal ready|g start/)
    terminal.keys("C-l")
    await assertPlays(terminal)
    await inTmux(t, plink(port)).shows(/SCORE 10 /)
})

test("a port in use is named", async t => {
    const { status, output } = await qbert(["serve", "--tcp", await serve(t)])
    assert.match(output, /^qbert: Cannot listen on port \d+ \(it is in use\)/)
    assert.equal(status, 1)
})

test("PuTTY's Telnet and telnet play key by key, and their greetings press no key", async t => {
    const port = await serve(t)
    const putty = inTmux(t, `plink -batch -telnet -P ${port} 127.0.0.1`)
    await assertPlays(putty)
    const telnet = inTmux(t, `telnet 127.0.0.1 ${port}`)
    await telnet.shows(/SCORE 10 /)
    telnet.keys("Enter")
    await sleep(500)
    telnet.keys("p")
    await putty.shows(/PAUSED/)
    await telnet.shows(/PAUSED/)
})

test("a raw client gets no byte of Telnet", async t => {
    const client = connect(await serve(t), "127.0.0.1")
    let received = ""
    client.on("data", bytes => (received += bytes.toString("latin1")))
    t.after(() => client.destroy())
    await once(client, "data")
    client.write("g")
    await eventually(() => received, /1:59|SCORE/)
    assert.doesNotMatch(received, /\xff/)
})

test("quit and Ctrl-C close one client with its screen restored, and so does stopping the server", async t => {
    const port = await serve(t)
    const socat = () => inTmux(t, `socat -,rawer tcp:127.0.0.1:${port}`)
    const player = socat()
    await assertPlays(player)
    for (const key of ["Space", "C-c"]) {
        const guest = socat()
        await guest.shows(/SCORE 10 /)
        guest.keys(key)
        await guest.ends(0)
    }
    await player.shows(/SCORE 10 [^]*p pause/)
    t.server.kill("SIGINT")
    await player.ends(0)
})

/** A raw client, with the screen that it would show. */
async function joinGame(t, port) {
    const socket = connect(port, "127.0.0.1")
    const screen = new Terminal()
    socket.on("data", bytes => screen.write(bytes))
    t.after(() => socket.destroy())
    await once(socket, "data")
    return { socket, shows: pattern => eventually(() => screen.text, pattern) }
}

test("a space that follows other keys in one write closes only its own client", async t => {
    const port = await serve(t, "--seed", "1")
    const [signer, other] = [await joinGame(t, port), await joinGame(t, port)]
    signer.socket.write("gs")
    await signer.shows(/SCORE 10 /)
    signer.socket.write("mh")
    await signer.shows(/--- +10/)
    signer.socket.write("\r")
    await signer.shows(/\? +10/)
    signer.socket.write("ab\r ")
    await once(signer.socket, "close")
    await other.shows(/AB\. +10/)
    other.socket.write("g")
    await other.shows(/TIME/)
})

test("a space stays with a game that has it but no button for it, and with an alarm", () => {
    const games = [[], [Key.Enter, Key.Space]].map(keys => ({ keys, buttons: [] }))
    const quits = (mode, game) => spaceQuits({ mode, game }, games)
    assert.deepEqual([quits(Mode.Playing, 0), quits(Mode.Playing, 1)], [true, false])
    assert.deepEqual([quits(Mode.Title, 1), quits(Mode.Alarm, 0)], [true, false])
})

test("with --pictures each client gets the whole picture", async t => {
    const port = await serve(t, "--pictures", "--game", "qbert")
    await (await joinGame(t, port)).shows(/▄[^]*TIME|TIME[^]*▄/)
    await (await joinGame(t, port)).shows(/▄[^]*TIME|TIME[^]*▄/)
})
