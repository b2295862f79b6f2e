import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { compile } from "../../host/build/devs.js"
import { DOUBLE_MILLIS } from "../../src/input/echoes.ts"
import { jitter } from "../bench/figures.js"
import { sendProgram } from "../bench/pico-sending.js"
import { toRgb565 } from "../models/tft.js"
import { startGame } from "../support/cabinet.js"
import { table } from "../support/scores.js"
import { solution } from "../support/shooter.js"
import { absent, boardFile, EmulatedCabinet } from "./cabinet.js"
import { assertAsOnThePage, awaitStillness, EmulatedHandheld, WITH_LED } from "./handheld.js"

const BUTTONS = { w: "Up", a: "Left", s: "Down", d: "Right", i: "A", j: "B", k: "Y", l: "X" }

/** Presses each button that the wiring check asks for, and tells which they were. */
async function passWiringCheck(board) {
    await sendProgram(board, (await compile("test/device/wiring.ts")).bytecode)
    const asked = []
    for (const end = board.pico.millis + 10_000; !/wiring: /.test(board.usb.log); board.run(50)) {
        assert.ok(board.pico.millis < end, board.usb.log)
        const name = [...board.usb.log.matchAll(/(?:Push the stick|Press) (\w+)/g)][
            asked.length
        ]?.[1]
        if (name && asked.push(name)) board.tap(name[0].toUpperCase() + name.slice(1), 100)
    }
    assert.match(board.usb.log, /wiring: each button works/)
    return asked.join(" ")
}

describe("an emulated handheld", { skip: absent }, () => {
    test("with no computer plays each game, signs a score and has it after a power cycle", () => {
        const board = new EmulatedHandheld({ file: WITH_LED }).boot()
        board.tap("A Down Right", 600)
        assert.deepEqual([board.panel.rgb, Math.round(board.heightOfQ / 24)], ["green", 4])
        board.tap("B B A Up A A Up Right Up Up A A B", 450)
        board.tap("Down A Down", 600)
        assert.equal(Math.round(board.heightOfQ / 24), 3)
        board.tap("Select B A Down Down A", 600)
        for (let turn = 0; turn < 40 && board.panel.rgb !== "purple"; turn++) board.tap("Y", 160)
        assert.equal(board.panel.rgb, "purple")
        board.run(500)

        const again = new EmulatedCabinet({ file: WITH_LED, flash: board.pico.flash })
        again.pico.mcu.spi[1].onTransmit = () =>
            again.pico.after(0.001, () => again.pico.mcu.spi[1].completeTransmit(0))
        again.await(again.usb, /High scores/, 6000)
        again.usb.type("h")
        again.await(again.usb, / 1\. BCA +20[^]*10\./)
        again.usb.type("2")
        again.await(again.usb, /Arcade[^]*1\. ---/)
        assert.deepEqual(table(again.usb.screen), ["---  25"])
    })

    test("shows the very pixels of the page in each scene, and plays on when a terminal leaves", async () => {
        const board = new EmulatedHandheld({
            file: WITH_LED,
            host: { seed: 1, pictures: true },
        }).boot()
        const keys = solution((await startGame("3g")).screen).slice(0, 6)
        const scenes = [
            "Down Down",
            "Up Up A Down Right Down B",
            "B",
            "A Down A Down Right Down Right B",
            "B A Down Down A",
        ]
        for (const buttons of [...scenes, [...keys].map(key => BUTTONS[key]).join(" ")]) {
            board.tap(buttons, 520)
            awaitStillness(board)
            assertAsOnThePage(board)
        }
        assert.match(board.usb.text(), /TURN 6/)
        board.usb.client.detach()
        board.run(300)
        assert.equal(board.panel.rgb, "green")
    })

    test("leaves no stale pixel after a hasty thumb, in Arcade's level 5 and in the shooter", () => {
        const random = jitter(1)
        for (const game of [1, 2]) {
            const host = { seed: 1, level: 5, game, pictures: true }
            const board = new EmulatedHandheld({ file: WITH_LED, host }).boot()
            for (let spell = 0; spell < 6; spell++) {
                for (let push = 0; push < 12; push++)
                    board.tap(
                        ["Down", "Right", "Up", "Left"][Math.floor(3.3 * random())],
                        100 + 200 * random(),
                    )
                board.usb.type("p")
                awaitStillness(board)
                assertAsOnThePage(board)
                board.usb.type(board.panel.rgb === "blue" ? "p" : "g")
            }
        }
    })

    test("takes an analog stick: a push hops once, and a trembling rest does not", () => {
        const pad = { service: "gamepad", name: "pad", pinAX: 26, pinAY: 27, pinA: 15, pinB: 17 }
        const board = new EmulatedHandheld({
            file: { ...WITH_LED, buttons: undefined, services: [pad] },
            host: { pictures: true },
        })
        const random = jitter(1)
        /** Each axis is from -1 to 1, and no reading is steady. */
        const hold = (x, y, millis) => {
            for (; millis > 0; millis -= 10) {
                board.pico.mcu.adc.channelValues = [x, y].map(axis =>
                    Math.round(2048 + 1900 * axis + 120 * (random() - 0.5)),
                )
                board.run(10)
            }
        }
        hold(0, 0, 2800)
        board.tap("A")
        const scores = []
        for (const [x, y] of [
            [0.1, -0.1],
            [0, 1],
            [1, 0],
        ]) {
            hold(x, y, 150)
            hold(0, 0, 450)
            scores.push(/^\d+$/m.exec(board.usb.text())?.[0])
        }
        assert.deepEqual(scores, ["0", "10", "20"])
    })

    test("shows a test card in the wiring check, which asks for each button", async () => {
        const board = new EmulatedHandheld({ host: { pictures: true } }).boot()
        assert.equal(await passWiringCheck(board), "left up right down A B Select X Y")
        const { pixels } = board
        const spots = [
            [1, 120],
            [120, 20],
            [40, 120],
            [120, 120],
            [200, 120],
        ]
        assert.deepEqual(
            spots.map(([x, y]) => pixels[240 * y + x]),
            [0xffffff, 0, 0xff0000, 0x00ff00, 0x0000ff].map(toRgb565),
        )
    })

    test("is asked for no stick in the wiring check if it has corner buttons", async () => {
        const file = boardFile("qbert_pico_display")
        const board = new EmulatedHandheld({ file, host: { pictures: true } }).boot()
        assert.equal(await passWiringCheck(board), "A B X Y")
    })

    test("loses no press of 50 ms during a full redraw, and doubles none", () => {
        const board = new EmulatedHandheld({ file: WITH_LED }).boot()
        const random = jitter(1)
        for (let i = 0; i < 12; i++) {
            board.tap("A", 60 + 250 * random())
            board.tap("Select", 150)
            assert.equal(board.panel.rgb, "blue", `press ${i}`)
            board.tap("B A", 150)
            assert.equal(board.panel.rgb, "white")
            // Any sooner, the next A would be the double of the last.
            board.run(DOUBLE_MILLIS)
        }
    })
})
