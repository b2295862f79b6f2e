// Board files with a screen or a stick, and the model of a screen.
import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { TftModel } from "../models/tft.js"
import { load, shipped, wires, withPins } from "../support/boardfiles.js"

const handheld = { ...shipped("qbert_pico_lcd"), builtIn: undefined }
const [pad] = handheld.services
const display = shipped("qbert_pico_display")

test("a screen or a stick that would not work is refused, with the cause", () => {
    const pins = change => withPins(handheld, change)
    const faults = [
        [{ screen: "st7735" }, /screen must start with its controller: st7789 or ili9341/],
        [{ screen: "ili9341 width=320" }, /screen reaches outside the controller's memory/],
        [{ screen: "st7789 height=280 offsetY=60" }, /screen reaches outside/],
        [{ screen: "st7789 width=135" }, /screen is 135x240, which is too small.*240x240/],
        [{ screen: "st7789 height=135 width=320 rotation=90" }, /320x135, which is too small/],
        [{ screen: "st7789 MHz=9" }, /screen needs MHz from 10 to 80/],
        [{ screen: "st7789 mhz=20" }, /no setting "mhz". Did you mean "MHz"/],
        [{ screen: "st7789 rotation=45 rotation=90" }, /screen gives rotation twice/],
        [{ screen: "st7789 invert=true" }, /invert must be 0 or 1/],
        [{ screen: "st7789 backlight=0" }, /backlight must be high or low/],
        [{ screen: "st7789 width = 240" }, /has "width", where it needs a name=value/],
        [{ screen: 7789 }, /screen must be a text/],
        [{ screen: undefined }, /screen is missing, and the TFT pins need it/],
        [pins({ TFT_DC: undefined }), /pins lacks TFT_DC, for the screen/],
        [pins({ TFT_CS: undefined, TFT_RESET: undefined }), /pins needs TFT_CS or TFT_RESET/],
        [pins({ TFT_DATA: 7 }), /TFT_DATA is GPIO 7, but SPI data on the port/],
        [pins({ SR_CLOCK: 6, SR_DATA: 7, SR_LATCH: 5 }), /only one SPI bus/],
        [{ services: [{ ...pad, pinUp: undefined }] }, /lacks pinUp, for the stick/],
        [{ services: [{ ...pad, pinY: undefined }] }, /lacks pinY, for the column/],
        [{ services: [{ ...pad, pinAX: 5, pinAY: 27 }] }, /pinAX is GPIO 5, but an axis must be/],
        [{ services: [], stick: "diagonal" }, /stick needs a "gamepad" service/],
        [{ services: [] }, /buttons needs a "gamepad" service/],
        [{ buttons: "corner" }, /buttons is unknown. Did you mean "corners"/],
        [{ buttons: "corners" }, /pinUp would do nothing/],
        [{ ...display, services: [{ ...display.services[0], pinX: undefined }] }, /lacks pinX/],
    ]
    for (const [change, message] of faults)
        assert.throws(() => load({ ...handheld, ...change }), message)
})

test("no ESP32 may have a screen", () => {
    const pins = { TFT_CLOCK: 4, TFT_DATA: 5, TFT_DC: 2, TFT_CS: 0 }
    for (const archId of ["esp32", "esp32c3", "esp32s2", "esp32s3"]) {
        const file = { devName: "Mine", productId: "0x3b7e5100", archId, pins }
        assert.throws(
            () => load({ ...file, screen: "st7789 MHz=40" }),
            /screen cannot go with an ESP32.*collects garbage/,
        )
    }
})

test("any panel of 240x240 or more is taken", () => {
    for (const screen of [
        "st7789 width=240 height=280 offsetY=20",
        "st7789 width=285 rotation=270 offsetX=35",
        " ili9341  height=320 invert=1 bgr=0 backlight=low MHz=10 ",
    ])
        assert.equal(load({ ...handheld, screen }).file.screen, screen)
})

describe("the list of wires", () => {
    test("is empty for a ready-made handheld", () => {
        for (const id of ["pico_lcd", "picosystem", "picopad", "pico_display"])
            assert.match(
                wires(shipped(`qbert_${id}`)),
                /^Parts\n( {2}.*\(built in\)\n)+\nThere is nothing to wire\.$/,
            )
    })

    test("has only what is added to one", () => {
        const services = [pad, { service: "buzzer", pin: 6 }]
        const text = wires({ ...shipped("qbert_pico_lcd"), services })
        assert.deepEqual(text.match(/GP\d+/g), ["GP0", "GP6"])
    })

    test("gives an analog stick 3V3", () => {
        const stick = { service: "gamepad", pinAX: 26, pinAY: 27, pinA: 15, pinB: 17 }
        const text = wires({ ...handheld, buttons: undefined, services: [stick] })
        assert.match(text, /GND +GND\n +\+5V \(VCC\) +3V3\n +VRx +GP26 \(pin 31\)/)
    })

    test("never joins a backlight to a pin or a supply without a resistor", () => {
        assert.match(wires(handheld), /GP13 +220 Ω, then screen, BLK[^]*has no transistor/)
        const unlit = withPins(handheld, { TFT_LIGHT: undefined })
        assert.match(wires(unlit), /BLK +47 Ω, then 3V3/)
        assert.match(wires({ ...unlit, screen: "st7789 backlight=low" }), /BLK +47 Ω, then GND/)
    })

    test("has an ILI9341's own names, and the pins that it leaves open", () => {
        assert.match(
            wires({ ...handheld, screen: "ili9341" }),
            /DC\/RS +GP8 .*\n +SDI \(MOSI\) +GP11 [^]*SDO \(MISO\) +leave open[^]*T_CLK/,
        )
    })

    test("shows which way a diagonal stick is turned", () => {
        assert.match(
            wires({ ...handheld, stick: "diagonal" }),
            /45 degrees clockwise[^]*GP2 +stick up \(pushed up-right\)/,
        )
    })
})

describe("the model of a TFT", () => {
    const [SWRESET, SLPOUT, DISPON] = [0x01, 0x11, 0x29]
    const command = (tft, byte, now) => tft.clock(byte, 8, false, now)

    test("refuses a command that comes too early", () => {
        const tft = new TftModel("st7789")
        command(tft, SWRESET, 10)
        command(tft, DISPON, 14)
        command(tft, SLPOUT, 129)
        command(tft, SLPOUT, 130)
        assert.equal(tft.faults.length, 2)
    })

    test("reads every byte one bit late after a stray edge, until CS or RESET", () => {
        for (const mend of [tft => tft.deselect(), tft => tft.reset(200)]) {
            const tft = new TftModel("st7789")
            tft.clock(0, 1, false, 200)
            command(tft, DISPON, 200)
            mend(tft)
            command(tft, DISPON, 400)
            assert.deepEqual(tft.faults, [`command ${DISPON >> 1} is unknown`])
        }
    })
})
