// The runtimes here are stand-ins that hold no code. test/emulator flashes the real one.
import assert from "node:assert/strict"
import { execFileSync, spawnSync } from "node:child_process"
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { compileProgram } from "../support/programs.js"
import { writeUf2 } from "../emulator/pico.js"
import { standInBin, standInUf2 } from "../support/runtimes.js"
import { SimulatedPort } from "../support/simulated-port.js"
import { Computer } from "./computer.js"
import { plugIn, qbert, runNode } from "./pty.js"
import { inTmux, QBERT, scratchFolder } from "./tmux.js"

const [PICO, ESPRESSIF, CP2102] = ["2e8a:420a", "303a:1001", "10c4:ea60"]

function saved(t, name, content) {
    const path = join(scratchFolder(t), name)
    writeFileSync(path, content)
    return path
}

const bootDrive = (t, model = "RPI-RP2") =>
    join(saved(t, "INFO_UF2.TXT", `Board-ID: ${model}`), "..")

/** Runs qbert flash, and each of `steps` once its pattern has been printed. */
function flash(t, computer, board, runtime, more = [], steps = []) {
    const args = ["--board", board, "--runtime", saved(t, "my runtime", runtime), ...more]
    const onOutput = output => steps[0]?.[0].test(output) && steps.shift()[1]()
    return qbert(["flash", ...args], { env: computer.env, onOutput })
}

/** A board that runs its factory's demo, until `become` gives it other firmware. */
function chatteringBoard(t) {
    let firmware
    const board = {
        received: Buffer.alloc(0),
        write(bytes) {
            board.received = Buffer.concat([board.received, bytes])
            firmware?.write(bytes)
        },
        async become() {
            firmware = await new SimulatedPort().boot()
            firmware.onData = bytes => board.onData(bytes)
            t.after(() => firmware.close())
        },
    }
    const timer = setInterval(() => firmware ?? board.onData?.("rst:0x1 (POWERON_RESET)\r\n"), 50)
    t.after(() => clearInterval(timer))
    return board
}

function assertOneLine({ status, output }, message) {
    assert.match(output.split("\n").at(-2), message)
    assert.doesNotMatch(output, /\n +at /)
    assert.equal(status, 1)
}

test("a Pico gets the runtime and the game, and no other port gets a byte", async t => {
    const computer = new Computer(t)
    const others = [await computer.plugInAdapter(), await computer.plugInAdapter(PICO, "ttyACM0")]
    const drive = bootDrive(t)
    // The CLI has a board of this name itself.
    const file = join(scratchFolder(t), "pico.board.json")
    copyFileSync("boards/qbert_pico.board.json", file)
    const boot = async () => computer.plugIn(await new SimulatedPort().boot(), PICO, "ttyACM1")
    const steps = [[/Waiting for the board/, () => setTimeout(boot, 1000)]]
    const { status, output } = await flash(
        t,
        computer,
        file,
        standInUf2(),
        ["--drive", drive],
        steps,
    )
    assert.match(output, /Copying the runtime[^]*100%\nDone/)
    assert.deepEqual([status, ...others.map(port => port.received)], [0, 0, 0])
    assert.ok(readFileSync(join(drive, "pico.uf2")).includes("pins.SEG_A"))
})

test("a board that is silent while it erases is waited for", async t => {
    const board = await new SimulatedPort().boot(await compileProgram("test/host/fixtures/idle.ts"))
    board.eraseMillis = 17 * 400
    const more = ["--port", (await plugIn(t, board)).path, "--drive", bootDrive(t)]
    const { output } = await flash(t, new Computer(t), "qbert_pico", standInUf2(), more)
    assert.match(output, /50%.*100%\nDone/)
})

test("a runtime that turns out to be too old is named, and gets no game", async t => {
    const board = await new SimulatedPort().boot(await compileProgram("test/host/fixtures/idle.ts"))
    board.runtimeMinor = 9
    const more = ["--port", (await plugIn(t, board)).path, "--drive", bootDrive(t)]
    const result = await flash(t, new Computer(t), "qbert_pico", standInUf2(), more)
    assertOneLine(result, /version cannot run the game.*pico.uf2.*--runtime FILE/)
    assert.doesNotMatch(result.output, /Sending the game/)
})

test("an ESP32 that prints something leaves its port free for esptool", async t => {
    const computer = new Computer(t)
    const board = chatteringBoard(t)
    await computer.plugIn(board, CP2102, "ttyUSB0")
    computer.installEsptool()
    const steps = [[/Waiting for the board/, board.become]]
    const { output } = await flash(t, computer, "qbert_esp32", standInBin("esp32"), [], steps)
    assert.match(output, /--chip esp32 --port \S+ttyUSB0 .*write_flash 0x1000 \S+\.bin[^]*Done/)
})

const noEsptool = spawnSync("esptool", ["version"]).status !== 0 && "esptool is not on the PATH"
test("the real esptool gets as far as its first sync", { skip: noEsptool }, async t => {
    const computer = new Computer(t)
    const board = chatteringBoard(t)
    await computer.plugIn(board, CP2102, "ttyUSB0")
    computer.env.ESPTOOL_CONNECT_ATTEMPTS = "1"
    assertOneLine(await flash(t, computer, "qbert_esp32", standInBin("esp32")), /esptool failed/)
    assert.ok(board.received.includes(Buffer.from("070712205555", "hex")))
})

test("an S3 that stays in its boot loader is told to reset, and found under its new name", async t => {
    const computer = new Computer(t)
    const adapter = await computer.plugInAdapter()
    const loader = await computer.plugIn({ write() {} }, ESPRESSIF, "ttyACM0")
    computer.installEsptool()
    const reset = async () => {
        await loader.unplug()
        await computer.plugIn(await new SimulatedPort().boot(), "303a:4001", "ttyACM1")
    }
    const [more, steps] = [["--port", loader.path], [[/Press its RESET/, reset]]]
    const { output } = await flash(t, computer, "qbert_esp32s3", standInBin("esp32s3"), more, steps)
    assert.match(output, /Press its RESET[^]*Done/)
    assert.equal(adapter.received, 0)
})

test("a CP2102 that Linux holds to 1,000,000 baud is named as the cause", async t => {
    const computer = new Computer(t)
    const bridge = { write: () => execFileSync("stty", ["-F", cable.path, "1000000"]) }
    const cable = await computer.plugIn(bridge, CP2102, "ttyUSB0")
    const message = /1000000 baud at most.*CP2102/
    assertOneLine(await flash(t, computer, "qbert_esp32", standInBin("esp32")), message)
    assertOneLine(await qbert(["play"], computer), message)
})

test("what cannot be flashed is said in one line", async t => {
    const computer = new Computer(t)
    const onto = drive => flash(t, computer, "qbert_pico", standInUf2(), ["--drive", drive])
    assertOneLine(await onto(bootDrive(t, "RP2350")), /Pico 2.*no runtime/)
    const drive = bootDrive(t)
    // Even root cannot write a file where a folder is.
    mkdirSync(join(drive, "qbert_pico.uf2"))
    assertOneLine(await onto(drive), /Cannot write to/)
    assertOneLine(await qbert(["flash", "--board", "pico"]), /no board "pico".*qbert_pico/)
    const c3 = () => flash(t, computer, "qbert_esp32c3", standInBin("esp32c3"))
    assertOneLine(await c3(), /No ESP32-C3 found.*own USB socket/)
    await computer.plugIn({ write() {} }, ESPRESSIF, "ttyACM0")
    computer.env.PATH = computer.bin
    assertOneLine(await c3(), /pipx install esptool/)
})

test("npm run bundle writes an image for each kind of board", async t => {
    const out = scratchFolder(t)
    const runtimes = { qbert_pico: standInUf2(), qbert_esp32c3: standInBin("esp32c3") }
    for (const [board, runtime] of Object.entries(runtimes)) {
        const args = ["--board", board, "--runtime", saved(t, "runtime", runtime), "--out", out]
        assert.match((await runNode(["dist/board/bundle.js", ...args])).output, /^Wrote /)
    }
    assert.deepEqual(readdirSync(out), ["qbert_esp32c3-0x0.bin", "qbert_pico.uf2"])
    const flashes = [
        readFileSync(join(out, "qbert_esp32c3-0x0.bin")),
        Buffer.from(writeUf2(readFileSync(join(out, "qbert_pico.uf2")))),
    ]
    for (const flash of flashes) assert.ok(flash.includes(readFileSync("dist/firmware.devs")))
})

test("npm run test:device streams the suite, gives its verdict and puts the game back", async t => {
    const cable = await plugIn(t, await new SimulatedPort().boot())
    const run = part => runNode(["test/device/run.js", "--port", cable.path, "--only", part])
    const suite = await run("suite")
    assert.match(suite.output, /key decoder[^]*The suite passed[^]*game back.*100%/)
    assert.equal(suite.status, 0)
    const wiring = await run("wiring")
    assert.match(wiring.output, /Press the pause button[^]*no press seen/)
    assert.equal(wiring.status, 1)
    await inTmux(t, `${QBERT} play --port ${cable.path}`).shows(/g start/)
})
