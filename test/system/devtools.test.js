import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { createRequire } from "node:module"
import { test } from "node:test"
import { setTimeout as sleep } from "node:timers/promises"

import { eventually, inTmux, QBERT } from "./tmux.js"

const DEVS = createRequire(import.meta.url).resolve("@devicescript/cli/devicescript")

// Only the CommonJS build of jacdac-ts can open a socket.
const jd = createRequire(import.meta.url)("jacdac-ts")

function start(t, ...args) {
    const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" }
    const child = spawn(process.execPath, [DEVS, ...args], { env })
    let output = ""
    for (const stream of [child.stdout, child.stderr]) stream.on("data", text => (output += text))
    t.after(() => child.kill())
    return () => output
}

test("play --devtools says when devtools is not running", async t => {
    await inTmux(t, `${QBERT} play --devtools`).shows(
        /Start "npx devs devtools src\/main.ts"[^]*exit 1/,
    )
})

test("under devs devtools, a dashboard sees the panel and works the button", async t => {
    const devtools = start(t, "devtools", "src/main.ts")
    await eventually(devtools, /watching/, 60)
    // This starts a simulated device on the bus of devtools, as the dashboard's page would.
    start(t, "run", "--tcp", "src/main.ts")
    const terminal = inTmux(t, `${QBERT} play --devtools`)
    await terminal.shows(/g start/, 60)

    const bus = new jd.JDBus([jd.createNodeSocketTransport()], {
        client: false,
        disableRoleManager: true,
    })
    t.after(() => bus.dispose())
    await bus.connect()
    const button = new jd.ButtonServer()
    bus.addServiceProvider(new jd.JDServerServiceProvider("button", [button]))
    await sleep(3000)
    const register = (serviceClass, code) => bus.services({ serviceClass })[0].register(code)
    const digits = register(jd.SRV_SEVEN_SEGMENT_DISPLAY, jd.SevenSegmentDisplayReg.Digits)
    const pixels = register(jd.SRV_LED, jd.LedReg.Pixels)
    await Promise.all([digits.refresh(), pixels.refresh()])
    const panel = () => `${jd.toHex(digits.data)} ${jd.toHex(pixels.data)}`
    assert.equal(panel(), `3f ${"000000".repeat(4)}ffffff`)

    terminal.keys("g")
    await eventually(panel, /^06 (ff0000){4}00ff00$/)
    await button.down()
    await sleep(100)
    await button.up()
    await terminal.shows(/PAUSED/)
    await eventually(panel, /^06 (ff0000){4}0000ff$/)
})
