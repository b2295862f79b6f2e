// The runtimes here are stand-ins that hold no code. test/emulator flashes the real one.
import assert from "node:assert/strict"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { SimulatedPort } from "../support/simulated-port.js"
import { plugIn, qbert, runNode } from "./pty.js"
import { inTmux, QBERT, scratchFolder } from "./tmux.js"

function standInUf2() {
    const block = Buffer.alloc(512)
    const header = [0x0a324655, 0x9e5d5157, 0x2000, 0x10000000, 256, 0, 1, 0xe48bff56]
    header.forEach((word, i) => block.writeUInt32LE(word, 4 * i))
    block.writeUInt32LE(0x0ab16f30, 508)
    return block
}

function saved(t, name, content, mode) {
    const path = join(scratchFolder(t), name)
    writeFileSync(path, content, { mode })
    return path
}

test("a Pico gets the runtime on its drive, then the game over its port", async t => {
    const cable = await plugIn(t, await new SimulatedPort().boot())
    const drive = join(saved(t, "INFO_UF2.TXT", "Board-ID: RPI-RP2"), "..")
    const runtime = saved(t, "my runtime.uf2", standInUf2())
    const args = [
        "--board",
        "qbert_pico",
        "--port",
        cable.path,
        "--drive",
        drive,
        "--runtime",
        runtime,
    ]
    const { status, output } = await qbert(["flash", ...args])
    assert.match(output, /Copying the runtime[^]*100%\nDone/)
    assert.equal(status, 0)
    const image = readdirSync(drive).find(name => name.endsWith(".uf2"))
    assert.ok(readFileSync(join(drive, image)).includes("pins.SEG_A"))
})

test("an ESP32 gets its runtime through esptool, at the chip's offset", async t => {
    const cable = await plugIn(t, await new SimulatedPort().boot())
    const esptool = saved(t, "esptool", '#!/bin/sh\necho "esptool $*"\n', 0o755)
    const runtime = saved(t, "runtime.bin", Buffer.from([0xe9, 0, 0, 0]))
    const args = ["flash", "--board", "qbert_esp32", "--port", cable.path, "--runtime", runtime]
    const { status, output } = await qbert(args, { env: { PATH: join(esptool, "..") } })
    assert.match(
        output,
        /esptool --port \S+ttyBoard .*write_flash 0x1000 \S+qbert_esp32-0x1000.bin[^]*Done/,
    )
    assert.equal(status, 0)
    assert.match(
        (await qbert(args, { env: { PATH: "" } })).output,
        /^qbert: .*pip install esptool\n$/,
    )
})

test("a wrong board or runtime file is named", async t => {
    assert.match((await qbert(["flash", "--board", "pico"])).output, /no board "pico".*qbert_pico/)
    const drive = join(saved(t, "INFO_UF2.TXT", "RPI-RP2"), "..")
    const flash = runtime =>
        qbert(["flash", "--board", "qbert_pico", "--drive", drive, "--runtime", runtime])
    assert.match((await flash("README.md")).output, /README.md is no runtime for qbert_pico/)
    assert.match((await flash("missing.uf2")).output, /Cannot read the runtime.*missing.uf2/)
})

test("npm run bundle writes an image for each kind of board", async t => {
    const out = scratchFolder(t)
    const runtimes = { qbert_pico: standInUf2(), qbert_esp32c3: Buffer.from([0xe9, 0, 0, 0]) }
    for (const [board, runtime] of Object.entries(runtimes)) {
        const args = ["--board", board, "--runtime", saved(t, "runtime", runtime), "--out", out]
        assert.match((await runNode(["dist/board/bundle.js", ...args])).output, /^Wrote /)
    }
    assert.deepEqual(readdirSync(out), ["qbert_esp32c3-0x0.bin", "qbert_pico.uf2"])
    for (const name of readdirSync(out))
        assert.ok(readFileSync(join(out, name)).includes("GAME OVER"))
})

test("npm run test:device streams the suite, gives its verdict and puts the game back", async t => {
    const cable = await plugIn(t, await new SimulatedPort().boot())
    const run = part => runNode(["test/device/run.js", "--port", cable.path, "--only", part])
    const suite = await run("suite")
    assert.match(suite.output, /key decoder[^]*The suite passed[^]*game back.*100%/)
    assert.equal(suite.status, 0)
    const wiring = await run("wiring")
    assert.match(wiring.output, /SEG_A is lit[^]*RGB_B is lit[^]*no press seen/)
    assert.equal(wiring.status, 1)
    await inTmux(t, `${QBERT} play --port ${cable.path}`).shows(/g start/)
})
