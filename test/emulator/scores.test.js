import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { setTimeout as sleep } from "node:timers/promises"
import { jdpack, SettingsCmd, SRV_SETTINGS } from "jacdac-ts"
import { connect } from "../../dist/board/connection.js"
import { deploy, start } from "../../dist/board/deploy.js"
import { encodeFrame } from "../../dist/link/framing.js"
import { announced, commandFrame, SETTING } from "../../dist/link/packets.js"
import { compile } from "../../host/build/devs.js"
import { table } from "../support/scores.js"
import { plugIn, qbert } from "../system/pty.js"
import { inTmux, QBERT, scratchFolder } from "../system/tmux.js"
import { absent, boardFile, bundle, EmulatedCabinet } from "./cabinet.js"
import { writeUf2 } from "./pico.js"
import { PluggedPico } from "./plugged.js"

function playTo(cabinet, squares) {
    for (const key of `g${"s".repeat(squares)}`) {
        cabinet.usb.type(key)
        cabinet.run(520)
    }
    while (cabinet.panel.rgb !== "purple") {
        cabinet.usb.type("a")
        cabinet.run(100)
    }
    cabinet.run(300)
}

function scoresAfterBoot(flash) {
    const cabinet = new EmulatedCabinet({ flash })
    cabinet.await(cabinet.usb, /g start/)
    cabinet.usb.type("h")
    cabinet.await(cabinet.usb, /HIGH SCORES[^]*10\./)
    return table(cabinet.usb.screen)
}

function logOfBoot(flash) {
    const cabinet = new EmulatedCabinet({ flash })
    cabinet.run(1000)
    return cabinet.usb.log
}

/** A store with one score, that has moved to its second half or on to its first again. */
function cutInHalf(half) {
    const cabinet = new EmulatedCabinet()
    let store
    cabinet.usb.onPacket = packet => (store ??= announced(packet, SRV_SETTINGS))
    cabinet.await(cabinet.usb, /g start/)
    const compactions = () => cabinet.usb.log.split("gc done").length - 1
    for (let i = 0; compactions() < 2 - half; i++) {
        const setting = jdpack(SETTING, ["other", `${i}`.padEnd(200)])
        cabinet.pico.usb.write(encodeFrame(commandFrame(store, SettingsCmd.Set, setting)))
        cabinet.run(30)
    }
    playTo(cabinet, 1)
    const cuts = []
    cabinet.pico.onFlashWrite = () => cuts.push(cabinet.pico.flash)
    playTo(cabinet, 2)
    return { healthy: cuts[0], damaged: cuts.at(-1) }
}

/** Runs qbert play on a Pico with this flash, checks what it said, and gives the flash afterwards. */
async function play(t, flash, home, said, act = () => {}) {
    const board = new PluggedPico(scratchFolder(t))
    board.boot(flash)
    const { path } = await plugIn(t, board)
    const terminal = inTmux(t, `${QBERT} play --port ${path}`, { home })
    await terminal.shows(said, 200)
    await terminal.shows(/g start/, 60)
    await act(terminal, board)
    terminal.keys("C-c")
    await terminal.ends(130)
    board.close()
    return board.cabinet.pico.flash
}

test("an emulated Pico saves a full table of ties, each with its own id", { skip: absent }, () => {
    const cabinet = new EmulatedCabinet()
    cabinet.await(cabinet.usb, /g start/)
    for (let games = 0; games < 10; games++) {
        for (const key of "gsm") {
            cabinet.usb.type(key)
            cabinet.run(400)
        }
    }
    const { flash } = cabinet.pico
    const [full] = /"2:(---0000010[0-9a-f]{8}){10}:/.exec(Buffer.from(flash).toString("latin1"))
    assert.equal(new Set(full.match(/---\w{15}/g)).size, 10)
    assert.deepEqual(scoresAfterBoot(flash), Array(10).fill("---  10"))
})

describe("on an emulated Pico, a power cut", { skip: absent }, () => {
    let cuts

    /** The flash before each of the writes that save a second score, and after the last. */
    function flashAtEachCut() {
        if (cuts) return cuts
        const cabinet = new EmulatedCabinet()
        cabinet.await(cabinet.usb, /g start/)
        playTo(cabinet, 1)
        cuts = []
        cabinet.pico.onFlashWrite = () => {
            assert.equal(cabinet.panel.rgb, "purple", "flash was written during play")
            cuts.push(cabinet.pico.flash)
        }
        playTo(cabinet, 2)
        cuts.push(cabinet.pico.flash)
        return cuts
    }

    test("before a score is written loses only that score", () => {
        assert.deepEqual(scoresAfterBoot(flashAtEachCut()[0]), ["---  10"])
    })

    test("after it is written loses nothing", () => {
        assert.deepEqual(scoresAfterBoot(flashAtEachCut().at(-1)), ["---  20", "---  10"])
    })

    for (const half of [0, 1]) {
        test(`between two page writes in half ${half + 1} is mended by qbert play, for good`, async t => {
            const home = scratchFolder(t)
            const { healthy, damaged } = cutInHalf(half)
            assert.match(logOfBoot(damaged), /formatting now/)
            await play(t, healthy, home, /g start/)
            const mended = await play(t, damaged, home, /lost its game[^]*Put back the high scores/)
            let flash = mended
            for (let boots = 0; boots < 2; boots++) {
                const cabinet = new EmulatedCabinet({ flash })
                cabinet.await(cabinet.usb, /g start/)
                flash = cabinet.pico.flash
            }
            assert.deepEqual(scoresAfterBoot(flash), ["---  10"])
        })
    }
})

describe("qbert play on an emulated Pico", { skip: absent }, () => {
    test("copies a score as it is made, and puts it back after a drag-and-drop image", async t => {
        const home = scratchFolder(t)
        const image = bundle(boardFile("qbert_pico"))
        const played = await play(t, writeUf2(image), home, /g start/, async (terminal, board) => {
            terminal.keys("g", "d")
            await terminal.shows(/SCORE +10 /)
            while (board.cabinet.panel.rgb !== "purple") await sleep(100, terminal.keys("w"))
            await terminal.shows(/Top ten/)
            await sleep(1000)
        })
        const wiped = writeUf2(image, played)
        assert.deepEqual(scoresAfterBoot(wiped), [])
        const mended = await play(t, wiped, home, /Put back the high scores/)
        assert.deepEqual(scoresAfterBoot(mended), ["---  10"])
    })

    test("replaces no other program", async t => {
        const board = new PluggedPico(scratchFolder(t))
        board.boot(writeUf2(bundle(boardFile("qbert_pico"))))
        const { path } = await plugIn(t, board)
        const { bytecode } = await compile("test/host/fixtures/idle.ts")
        const device = await connect(path)
        await deploy(device, bytecode, () => {})
        await start(device)
        await device.transport.close()
        const { output } = await qbert(["play", "--port", path])
        assert.match(output, /^qbert: .*runs DeviceScript, but not this game.*\n$/)
    })
})
