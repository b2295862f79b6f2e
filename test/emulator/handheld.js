import assert from "node:assert/strict"
import { TftModel, toRgb565 } from "../models/tft.js"
import { boardFile, EmulatedCabinet } from "./cabinet.js"
import { wireButton } from "./parts.js"

const SIZE = 240
/** Only Q has this colour. */
export const ORANGE = toRgb565(0xff8710)

/** The handheld with the panel's RGB LED added, which tells from outside how the game stands. */
export const WITH_LED = boardFile("qbert_pico_lcd")
Object.assign(WITH_LED.pins, { RGB_R: 5, RGB_G: 6, RGB_B: 7 })

/** An emulated Pico with a TFT and a stick. By default it has no USB host. */
export class EmulatedHandheld extends EmulatedCabinet {
    #buttons = {}

    constructor({ file = boardFile("qbert_pico_lcd"), host = false, ...options } = {}) {
        super({ file, host, ...options })
        const { pico } = this
        const { TFT_CLOCK, TFT_DC, TFT_CS, TFT_RESET } = file.pins
        const tft = (this.tft = new TftModel(file.screen.split(" ")[0]))
        const spi = pico.mcu.spi[(TFT_CLOCK >> 3) & 1]
        let byte
        // The controller reads DC along with a byte's last bit.
        const shifted = pico.clock.createAlarm(() => {
            if (TFT_CS === undefined || !pico.isHigh(TFT_CS))
                tft.receive(byte, pico.isHigh(TFT_DC), pico.millis)
            pico.stir(0.05)
            spi.completeTransmit(0)
        })
        spi.onTransmit = sent => {
            byte = sent
            shifted.schedule(8e9 / spi.clockFrequency)
        }
        if (TFT_RESET !== undefined) pico.onPin(TFT_RESET, () => tft.reset(pico.millis))
        const pad = file.services.find(({ service }) => service === "gamepad")
        for (const [key, pin] of Object.entries(pad))
            if (/^pin(?!A[XY])/.test(key))
                this.#buttons[key.slice("pin".length)] = wireButton(pico, pin)
    }

    get isLit() {
        return this.pico.isHigh(this.file.pins.TFT_LIGHT)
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
        const start = ((height - SIZE) / 2) * width + (width - SIZE) / 2
        const all = this.panelPixels
        return Uint16Array.from(
            { length: SIZE * SIZE },
            (_, i) => all[start + Math.floor(i / SIZE) * width + (i % SIZE)],
        )
    }

    /** The row of the screen that Q's middle is on. */
    get heightOfQ() {
        const rows = []
        // The word LIVES is orange too.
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

    /** Presses each button in turn, with bouncing contacts. */
    tap(names, wait = 200) {
        for (const name of names.split(" ")) {
            this.push(name, 50, 4)
            this.run(wait)
        }
    }

    #setting(name, usual) {
        return Number(new RegExp(`${name}=(\\d+)`).exec(this.file.screen)?.[1] ?? usual)
    }
}
