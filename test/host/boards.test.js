import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { describe, test } from "node:test"
import { withBoardFile } from "../../dist/board/image.js"
import { stockRuntime } from "../../dist/board/runtime.js"
import { boardIds } from "../../dist/boardfile/ids.js"
import { loadBoard } from "../../dist/boardfile/load.js"
import { BOARD_FILE } from "../../dist/boardfile/schema.js"
import { wiringAsSvg } from "../../dist/wiring/picture.js"
import { wiringOf } from "../../dist/wiring/wiring.js"
import { folder, load, saved, shipped, wires, withPins } from "../support/boardfiles.js"
import { standInBin, standInUf2 } from "../support/runtimes.js"

const [pico, bomb, esp32] = ["qbert_pico", "bomb_pico", "qbert_esp32"].map(shipped)

const withButton = (file, pin) => ({ ...file, services: [{ ...file.services[0], pin }] })
const renamed = (from, to) => JSON.stringify(pico, null, 4).replace(from, to)

test("every file in boards/ is good, and ours avoid the strapping pins", () => {
    for (const id of boardIds()) loadBoard(id)
    for (const id of ["qbert_esp32", "qbert_esp32c3", "qbert_esp32s3"])
        assert.deepEqual(wiringOf(loadBoard(id)).remarks, [])
})

test("a board file is the same board however it is saved, and another once edited", () => {
    const { devName } = loadBoard("qbert_pico").file
    const tabbed = JSON.stringify(pico, null, "\t")
    for (const text of [
        `\ufeff${tabbed.replaceAll("\n", "\r\n")}`,
        `// mine\n${tabbed.replace("{", "{ /* a Pico */").replace(/\n}$/, ",\n}")}`,
    ])
        assert.equal(load(text).file.devName, devName)
    assert.notEqual(load({ ...pico, commonAnode: "digit" }).file.devName, devName)
})

describe("a board file may have", () => {
    test("a pin given by its label", () => {
        const services = [{ service: "button", name: "pause", pin: "GP2" }]
        assert.match(wires({ ...withPins(pico, { GP2: 2 }), services }), /pin 4 +GP2 +pause button/)
    })

    test("a spare label that is much like one of ours, if it uses that label", () => {
        const file = { ...esp32, pins: { DATA: 21 }, i2c: { pinSDA: "DATA", pinSCL: 22 } }
        assert.match(wires(file), /IO21 +SC16IS750, SDA/)
        assert.throws(() => load({ ...file, i2c: { pinSDA: 4, pinSCL: 22 } }), /Did you mean/)
    })

    test("no PSRAM, and pull-ups of its own", async () => {
        const file = withButton(withPins(esp32, { SR_LATCH: 16 }), 35)
        Object.assign(file, { psram: false, pullResistors: [35] })
        assert.match(wires(file), /IO35 +pause button[^]*IO16 +every chip, RCLK/)
        const board = load(file)
        const runtime = await stockRuntime(board, saved(standInBin("esp32"), "runtime"))
        const { bytes } = await withBoardFile(board, runtime)
        assert.ok(Buffer.from(bytes).includes("pins.SR_LATCH"))
    })

    test("services with no pin, spare labels and comment keys", () => {
        const services = [...pico.services, { service: "hidKeyboard", "#": "why not" }]
        const file = { ...withPins(pico, { SEG_DP: 13, "#": "note" }), services, "#1": "", $x: 1 }
        assert.match(wires(file), /no use for: pins.SEG_DP\.$/)
    })

    test("no parts at all", () => {
        const { devName, productId, archId, log } = pico
        assert.match(wires({ devName, productId, archId, log }), /None. A bare board/)
    })

    test("commonAnode as a list, which turns those lamps round", () => {
        const file = { ...pico, commonAnode: ["digit", "RGB"] }
        assert.equal(load(file).file.commonAnode, "digit rgb")
        assert.match(
            wires(file),
            /GP6 +470 Ω, then cathode \(-\) of digit, segment A; anode to 3V3/,
        )
        assert.match(wires(file), /GP16 +470 Ω, then anode \(\+\) of life 1; cathode to GND/)
    })

    test("no word on Wi-Fi, and an ESP32 still does not scan", () => {
        assert.equal(load({ ...esp32, devNetwork: undefined }).file.devNetwork, true)
    })
})

test("a board file that would not work is refused, with the key and the cause", () => {
    const button = change => ({ ...pico, services: [{ ...pico.services[0], ...change }] })
    const faults = [
        [renamed("LIFE_1", "LIVE_1"), /:\d+: pins.LIVE_1 .*Did you mean "LIFE_1"\?$/],
        [renamed("SEG_A", "seg_a"), /pins.seg_a .*"SEG_A"/],
        [renamed("SEG_B", "SEG_A"), /pins.SEG_A is given twice/],
        [renamed("pinSDA", "pinSda"), /i2c.pinSda .*"pinSDA"/],
        [renamed('"buzzer"', '"buzer"'), /services\[1\].service .*"buzzer"/],
        [{ ...pico, commonanode: "digit" }, /commonanode .*"commonAnode"/],
        [{ ...pico, commonAnode: true }, /commonAnode must name/],
        [{ ...pico, commonAnode: "digits" }, /commonAnode must name/],
        [{ ...pico, archId: "rp2350" }, /archId is a Pico 2.*no runtime/],
        [{ ...pico, productId: undefined }, /productId is missing/],
        [{ ...pico, log: undefined }, /log must be .* freezes/],
        [{ ...pico, log: { pinTX: 28, baud: 2400 } }, /log must be/],
        [{ ...pico, i2c: { pinSDA: 27, pinSCL: 5 } }, /i2c.pinSDA is GPIO 27, but SDA must be/],
        [{ ...pico, i2c: { pinSDA: 26, pinSCL: 5 } }, /pinSCL .*port of i2c.pinSDA .*3, 7, 11/],
        [{ ...pico, i2c: undefined }, /uart needs "i2c"/],
        [{ ...pico, uart: "9600" }, /uart has "9600", where it needs a name=value/],
        [{ ...pico, uart: "address=0x10 address=0x48" }, /uart gives address twice/],
        [{ ...pico, uart: "baud=fast" }, /baud must be a whole number/],
        [{ ...pico, uart: "" }, /uart must look like/],
        [{ ...pico, productId: "0x13b7e5101" }, /productId must be 8 hex digits/],
        [{ ...pico, productId: "0x3b7e51010" }, /productId must be 8 hex digits/],
        [{ ...pico, builtIn: ["lamp"] }, /builtIn\[0\] .*"lamps"/],
        [withPins(esp32, { SR_LATCH: 16 }), /GPIO 16, which PSRAM needs.*"psram": false/],
        [withButton(esp32, 35), /GPIO 35, which has no pull.*"pullResistors": \[35\]/],
        [{ ...withButton(esp32, 35), pullResistors: [34] }, /GPIO 35, which has no pull/],
        [{ ...withButton(esp32, 35), pullResistors: 35 }, /pullResistors must be a list/],
        [{ ...withPins(esp32, { SR_LATCH: 34 }), pullResistors: [34] }, /34, which has no output/],
        ["[".repeat(20_000), /json:1: brackets nest over 20 deep/],
        ['{"a":\n'.repeat(20_000), /json:21: brackets nest over 20 deep/],
        [{ ...pico, uart: "address=0x90" }, /uart needs a 7-bit address/],
        [{ ...pico, uart: "baud=1000000" }, /uart cannot make 1000000 baud/],
        [withPins(pico, { SEG_A: 99 }), /pins.SEG_A is GPIO 99, which the RP2040 lacks/],
        [withPins(pico, { SEG_A: "GP6" }), /"GP6", which is no GPIO number/],
        [withPins(pico, { SEG_A: 15 }), /services\[0\].pin is GPIO 15, as pins.SEG_A is/],
        [button({ pin: "GP2" }), /"GP2", which is not a label/],
        [button({ pin: undefined }), /services\[0\].pin is missing/],
        [button({ name: "Pause" }), /services\[0\].name must be "pause"/],
        [button({ activehigh: true }), /activehigh .*"activeHigh"/],
        [withPins(bomb, { SR_DATA: 27 }), /pins.SR_DATA is GPIO 27, but SPI data on the port of/],
        [withPins(bomb, { SENSE_4: undefined }), /pins lacks SENSE_4/],
        [withPins(bomb, { SEG_A: 26 }), /pins.SEG_A would stay dark/],
        [{ ...bomb, i2c: undefined, uart: undefined }, /i2c is missing, and the box's LCD/],
        [withPins(esp32, { SR_LATCH: 6 }), /GPIO 6, which flash needs/],
        [withPins(esp32, { SR_LATCH: 34 }), /GPIO 34, which has no output/],
        [{ ...pico, services: [7] }, /services\[0\]/],
        ["{\n\n,}", /mine.board.json:3: this is not JSON/],
        ["", /this is not JSON/],
        ["null", /the file must be an object/],
    ]
    for (const [content, message] of faults)
        assert.throws(
            () => load(content),
            error => message.test(error.message) || assert.fail(error),
        )
})

describe("qbert check", () => {
    const check = (...args) =>
        spawnSync(process.execPath, ["dist/cli.js", "check", ...args], { encoding: "utf8" })

    test("names every fault on a line of its own, and exits 1", () => {
        const text = renamed("LIFE_1", "LIVE_1").replace('"uart"', '"UART"').replace(": 22", ": 99")
        const line = word => text.split("\n").findIndex(it => it.includes(word)) + 1
        const { status, stderr } = check(saved(text))
        assert.deepEqual(
            [...stderr.matchAll(/^qbert: .*json:(\d+): (\S+)/gm)].map(it => [+it[1], it[2]]),
            ["UART", "pins.LIVE_1", "pins.RGB_B"].map(key => [line(key.split(".").at(-1)), key]),
        )
        assert.equal(status, 1)
    })

    test("lists every wire of the bomb's box, and draws them", () => {
        const picture = join(folder, "box.svg")
        const { status, stdout } = check("bomb_pico", "--picture", picture)
        assert.equal(status, 0)
        assert.match(stdout, /pin 25 +GP19 +chip 1, SER \(pin 14\)/)
        assert.match(stdout, /pin 36 +3V3/)
        assert.match(stdout, /tick-tock +diode, contact, then GP22 \(pin 29\)/)
        assert.match(stdout, /pull-ups.*LCD[^]*SCL, GP5 \(pin 7\) +4.7 kΩ, then 3V3/)
        assert.deepEqual(
            [stdout.match(/^74HC595/gm).length, stdout.match(/anode \(/g).length],
            [10, 63],
        )
        assert.equal(readFileSync(picture, "utf8"), wiringAsSvg(wiringOf(loadBoard("bomb_pico"))))
    })
})

test("the manual lists every key of a board file", () => {
    const page = readFileSync("docs/board-files.md", "utf8")
    assert.deepEqual(
        Object.keys(BOARD_FILE.shape).filter(key => !page.includes(`\`${key}\``)),
        [],
    )
})

test("a runtime that is cut short, or is for another chip, is refused", async () => {
    const read = (id, bytes) => stockRuntime(loadBoard(id), saved(bytes, "runtime"))
    for (const [id, bytes] of [
        ["qbert_pico", standInUf2()],
        ["qbert_esp32", standInBin("esp32")],
    ]) {
        assert.equal((await read(id, bytes)).bytes.length, bytes.length)
        for (const length of [8, 512, 1500, bytes.length - 1])
            await assert.rejects(read(id, bytes.subarray(0, length)), /cut short/)
        await assert.rejects(read(id, "<html>"), /not a runtime/)
    }
    await assert.rejects(read("qbert_pico", standInUf2({ family: 0xe48bff59 })), /another chip/)
    await assert.rejects(read("qbert_esp32s3", standInBin("esp32c3")), /made for ESP32-C3/)
    await assert.rejects(stockRuntime(loadBoard("qbert_pico"), "gone.uf2"), /Cannot read.*gone.uf2/)
})

test("a missing network is named, with the way round it", async t => {
    t.mock.method(globalThis, "fetch", () => Promise.reject(new Error("fetch failed")))
    await assert.rejects(
        stockRuntime(loadBoard("qbert_pico")),
        /Check the network.*pico.uf2.*--runtime FILE/,
    )
})
