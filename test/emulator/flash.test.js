import assert from "node:assert/strict"
import { test } from "node:test"
import { setTimeout as sleep } from "node:timers/promises"
import { plugIn, qbert, runNode } from "../system/pty.js"
import { inTmux, QBERT, scratchFolder } from "../system/tmux.js"
import { absent } from "./cabinet.js"
import { PluggedPico } from "./plugged.js"

test("a blank emulated Pico", { skip: absent }, async t => {
    const board = new PluggedPico(scratchFolder(t))
    board.enterBootLoader()
    const { path } = await plugIn(t, board)
    const flash = () =>
        qbert([
            "flash",
            "--board",
            "qbert_pico",
            "--port",
            path,
            "--drive",
            board.drive,
            "--runtime",
            process.env.PICO_RUNTIME,
        ])

    await t.test("gets the runtime and the game from qbert flash", async () => {
        const { status, output } = await flash()
        assert.match(output, /Copying the runtime[^]*Sending the game 0%.*50%.*100%\nDone/)
        assert.equal(status, 0)
    })

    await t.test("plays with qbert play", async t => {
        const terminal = inTmux(t, `${QBERT} play --port ${path}`)
        await terminal.shows(/g start/)
        terminal.keys("g", "d")
        await terminal.shows(/SCORE 10 /)
        assert.deepEqual(board.cabinet.panel, { digit: "1", lives: 4, rgb: "green" })
        while (board.cabinet.panel.rgb !== "purple") await sleep(100, terminal.keys("w"))
        await terminal.shows(/Top ten/)
        terminal.keys("Space")
        await terminal.ends(0)
    })

    await t.test("gets only the game from a second qbert flash", async () => {
        assert.match(
            (await flash()).output,
            /^The board already has the right runtime\nSending.*\nDone/,
        )
    })

    await t.test(
        "passes the device suite and the wiring check, and gets the game back",
        async t => {
            const lit = new Set()
            const watcher = setInterval(() => {
                if (board.log.includes("SEG_A is lit") && !board.log.includes("Press the pause"))
                    lit.add(board.cabinet.lamps)
                if (board.log.includes("Press the pause") && !lit.has("pressed"))
                    lit.add("pressed") && board.cabinet.press()
            }, 20)
            t.after(() => clearInterval(watcher))
            const { status, output } = await runNode(["test/device/run.js", "--port", path])
            assert.match(output, /The suite passed[^]*the button works[^]*game back.*100%/)
            assert.equal(status, 0)
            t.diagnostic(/tests: .*/.exec(output)[0])
            for (let bit = 0; bit < 14; bit++)
                assert.ok(lit.has(1 << bit), `lamp ${bit} was never lit alone`)
            await inTmux(t, `${QBERT} play --port ${path}`).shows(/g start/)
        },
    )

    await t.test("keeps its high score through all that, and through a new runtime", async t => {
        board.enterBootLoader()
        assert.match((await flash()).output, /Copying the runtime[^]*Done/)
        const terminal = inTmux(t, `${QBERT} play --port ${path}`)
        await terminal.shows(/g start/)
        terminal.keys("h")
        await terminal.shows(/--- +10 /)
    })
})
