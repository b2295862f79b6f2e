import assert from "node:assert/strict"
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { after, test } from "node:test"
import { boardIds, loadBoard } from "../../dist/board/boards.js"
import { stockRuntime } from "../../dist/board/runtime.js"
import { LAMP_LABELS } from "../../src/cabinet/panel.ts"

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i)
/** Strapping, flash, PSRAM, USB, console and input-only pins, and those that a Pico keeps inside. */
const TABOO = {
    rp2040: [23, 24, 25, 29],
    esp32: [0, 1, 2, 3, 5, ...range(6, 12), 15, 16, 17, ...range(34, 39)],
    esp32c3: [2, 8, 9, ...range(11, 21)],
    esp32s3: [0, 3, 19, 20, ...range(26, 37), 43, 44, 45, 46],
}

for (const id of boardIds()) {
    test(`${id} has its buttons in order, a whole panel and only safe pins`, () => {
        const { file } = loadBoard(id)
        const buttons = file.services
            .filter(({ service }) => service === "button")
            .map(({ name }) => name)
        assert.deepEqual(buttons, ["pause", "uartIrq"])
        const labels = "SR_LATCH" in file.pins ? ["SR_DATA", "SR_CLOCK"] : LAMP_LABELS.split(" ")
        assert.deepEqual(
            labels.filter(label => !(label in file.pins)),
            [],
        )
        const pins = [
            ...Object.values(file.pins),
            ...file.services.map(({ pin }) => pin),
            file.i2c.pinSDA,
            file.i2c.pinSCL,
            file.log?.pinTX,
        ]
        assert.equal(new Set(pins).size, pins.length)
        assert.deepEqual(
            pins.filter(pin => TABOO[file.archId].includes(pin)),
            [],
        )
    })
}

const folder = mkdtempSync(join(tmpdir(), "qbert-"))
after(() => rmSync(folder, { recursive: true }))
const pico = JSON.parse(readFileSync("boards/qbert_pico.board.json"))

function loadText(text) {
    writeFileSync(join(folder, "mine.board.json"), text)
    return loadBoard(join(folder, "mine.board.json"))
}

test("a board file is the same board however it is saved, and another once edited", () => {
    const { devName } = loadBoard("qbert_pico").file
    assert.equal(
        loadText(`\ufeff${JSON.stringify(pico, null, "\t").replaceAll("\n", "\r\n")}`).file.devName,
        devName,
    )
    assert.notEqual(
        loadText(JSON.stringify({ ...pico, commonAnode: "digit" })).file.devName,
        devName,
    )
})

test("a board file that would not work is refused with the cause", () => {
    const faults = [
        [{ services: pico.services.toReversed() }, /"pause" and then "uartIrq"/],
        [{ log: undefined }, /or it freezes/],
        [{ pins: { ...pico.pins, SEG_A: "GP6" } }, /"GP6" is no pin number/],
        [{ pins: { ...pico.pins, SEG_A: 15 } }, /pin 15 is used twice/],
        [{ commonAnode: true }, /"commonAnode" must be/],
        [{ uart: "9600" }, /"uart" must look like/],
        [{ i2c: undefined }, /"uart" needs "i2c"/],
    ]
    for (const [change, message] of faults)
        assert.throws(() => loadText(JSON.stringify({ ...pico, ...change })), message)
    assert.throws(() => loadText("{,}"), /Cannot read .*mine.board.json/)
    assert.throws(() => loadText("null"), /needs a "devName"/)
})

test("a missing network is named, with the way round it", async t => {
    t.mock.method(globalThis, "fetch", () => Promise.reject(new Error("fetch failed")))
    await assert.rejects(
        stockRuntime(loadBoard("qbert_pico")),
        /Check the network.*pico.uf2.*--runtime FILE/,
    )
})
