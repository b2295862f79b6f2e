import assert from "node:assert/strict"
import { GPIOPinState } from "rp2040js"
import { readPanel } from "../../dist/link/panel.js"
import { RGB_MASK } from "../../src/cabinet/panel.ts"
import { TftModel, toRgb565 } from "../models/tft.js"
import { boardFile, EmulatedCabinet } from "./cabinet.js"
import { wireButton } from "./parts.js"

const SIZE = 240
/** The SPI port's first control register, and its bit for the clock's polarity. */
const [SSPCR0, IDLES_HIGH] = [0x00, 0x40]
/** Only Q has this colour. */
export const ORANGE = toRgb565(0xff8710)

/** The handheld with the panel's RGB LED added, which tells from outside how the game stands. */
export const WITH_LED = boardFile("qbert_pico_lcd")
Object.assign(WITH_LED.pins, { RGB_R: 5, RGB_G: 6, RGB_B: 7 })

/** An emulated Pico with a TFT and a stick. By default it has no USB host. */
export class EmulatedHandheld extends EmulatedCabinet {
    #buttons = {}

    /** `panel` is for `TftModel`. */
    constructor({ file = boardFile("qbert_pico_lcd"), host = false, panel, ...options } = {}) {
        super({ file, host, ...options })
        const { pico } = this
        const { TFT_CLOCK, TFT_DC, TFT_CS, TFT_RESET } = file.pins
        const tft = (this.tft = new TftModel(file.screen.split(" ")[0], panel))
        const spi = pico.mcu.spi[(TFT_CLOCK >> 3) & 1]
        const clock = (bits, count) => {
            if (TFT_CS === undefined || !pico.isHigh(TFT_CS))
                tft.clock(bits, count, pico.isHigh(TFT_DC), pico.millis)
        }
        let byte
        // The controller reads DC along with a byte's last bit.
        const shifted = pico.clock.createAlarm(() => {
            clock(byte, 8)
            pico.stir(0.05)
            spi.completeTransmit(0)
        })
        spi.onTransmit = sent => {
            // A clock that is to idle high is low until the first byte, and rises just before it.
            if (byte === undefined && spi.readUint32(SSPCR0) & IDLES_HIGH) clock(0, 1)
            byte = sent
            shifted.schedule(8e9 / spi.clockFrequency)
        }
        if (TFT_CS !== undefined) pico.onPin(TFT_CS, () => tft.deselect())
        if (TFT_RESET !== undefined) pico.onPin(TFT_RESET, () => tft.reset(pico.millis))
        const pad = file.services.find(({ service }) => service === "gamepad")
        for (const [key, pin] of Object.entries(pad))
            if (/^pin(?!A[XY])/.test(key))
                this.#buttons[key.slice("pin".length)] = wireButton(pico, pin)
    }

    get isLit() {
        const lit = this.file.screen.includes("backlight=low") ? "Low" : "High"
        return this.pico.mcu.gpio[this.file.pins.TFT_LIGHT].value === GPIOPinState[lit]
    }

    /** The lamps that are lit, whichever level lights them. */
    get panel() {
        return readPanel(this.file.commonAnode === "rgb" ? this.lamps ^ RGB_MASK : this.lamps)
    }

    /** The whole panel. */
    get panelPixels() {
        return this.tft.view(
            this.#setting("width", SIZE),
            this.#setting("height", SIZE),
            this.#setting("rotation", 0),
        )
    }

    /** The 240x240 in its middle. */
    get pixels() {
        const [width, height] = [this.#setting("width", SIZE), this.#setting("height", SIZE)]
        const start = ((height - SIZE) >> 1) * width + ((width - SIZE) >> 1)
        const all = this.panelPixels
        return Uint16Array.from(
            { length: SIZE * SIZE },
            (_, i) => all[start + Math.floor(i / SIZE) * width + (i % SIZE)],
        )
    }

    /** The row of the screen that Q's middle is on. */
    get heightOfQ() {
        const rows = []
        // The little Qs that count the lives are orange too.
        this.pixels.forEach(
            (colour, i) => colour === ORANGE && i % SIZE > 60 && rows.push(i / SIZE),
        )
        return rows[rows.length >> 1]
    }

    /** Runs until the first picture is lit. */
    boot() {
        assert.ok(
            this.pico.run(5000, () => this.isLit),
            this.pico.log,
        )
        this.run(300)
        return this
    }

    /** Starts a press of Up, A and so on. */
    push(name, millis = 50, bounce = 0) {
        this.#buttons[name](millis, bounce)
    }

    /** Presses each button in turn, with bouncing contacts. X+Y is both, with the second a little late. */
    tap(names, wait = 200) {
        for (const chord of names.split(" ")) {
            const [first, second] = chord.split("+")
            this.push(first, 50, 4)
            if (second) this.pico.after(25, () => this.push(second, 50, 4))
            this.run(wait)
        }
    }

    #setting(name, usual) {
        return Number(new RegExp(`${name}=(\\d+)`).exec(this.file.screen)?.[1] ?? usual)
    }
}

/** Waits until all moves have ended, and for a moment at which no disc is half drawn. */
export function awaitStillness(board) {
    board.run(700 + 128 - (board.pico.millis % 128))
    for (let writes = -1; writes !== board.tft.writes; board.run(25)) writes = board.tft.writes
}

/** A disc spins even in a pause, so any of its four frames will do. */
export function assertAsOnThePage(board) {
    const { pixels } = board
    const wrong = [0, 1, 2, 3].map(frame => {
        const page = board.usb.stage.pixelsAt(board.pico.millis + 128 * frame)
        return pixels.filter((colour, i) => colour !== toRgb565(page[i])).length
    })
    assert.equal(Math.min(...wrong), 0, `${wrong} pixels differ in:\n${board.usb.text()}`)
    assert.deepEqual(board.tft.faults, [])
}
