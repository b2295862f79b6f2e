// The bomb's box around an emulated Pico: eyes on its lamps and LCD, hands on its contacts.
import { BOX_CHIPS, CONTACTS_PER_LINE, SCAN_CHIP, SCAN_LINES } from "../../src/cabinet/boxlayout.ts"
import { Contact, LampByte, MORSE_SHIFT, SIMON_SHIFT } from "../../src/games/bomb/box.ts"
import { GLYPHS } from "../../src/cabinet/panel.data.ts"
import { jitter } from "../bench/figures.js"
import { LcdModel } from "../models/aip31068.ts"
import { boardFile, EmulatedCabinet } from "./cabinet.js"

const PRESS_MILLIS = 60
const BOUNCE_MILLIS = 10
const NAMES = ["Wires", "Simon", "Memory", "Password", "Morse"]
const BUTTONS = {
    Password: ["up", "down", "right", "left", "enter"],
    Morse: ["right", "left", "enter"],
}
const ones = byte => byte.toString(2).replaceAll("0", "").length

export class EmulatedBox extends EmulatedCabinet {
    #closed = new Set([0, 1, 2, 3, 4, 5])
    #random = jitter(1)

    constructor({ seconds = 0, strikes = 2, merciful = false, ...options } = {}) {
        super({ file: boardFile("bomb_pico"), chips: BOX_CHIPS, host: false, ...options })
        this.lcd = new LcdModel(() => this.pico.millis * 1000)
        this.i2c.set(0x3e, this.lcd)
        const switches = (seconds / 15) | (strikes << 6) | (merciful << 8) | (1 << 9)
        for (let i = 0; i < 10; i++) if ((switches >> i) & 1) this.#closed.add(Contact.Time + i)
        this.pico.onPin(this.file.pins.SR_LATCH, () => this.#conduct())
        this.pico.run(2500)
    }

    /** Through its diode, a closed contact lifts its sense line only while its scan line is high. */
    #conduct() {
        const lines = Array.from({ length: SCAN_LINES }, (_, line) => line).filter(
            line => (this.chain.outputs[SCAN_CHIP] >> line) & 1,
        )
        for (let sense = 0; sense < CONTACTS_PER_LINE; sense++) {
            const high = lines.some(line => this.#closed.has(line * CONTACTS_PER_LINE + sense))
            this.pico.mcu.gpio[this.file.pins[`SENSE_${sense}`]].setInputValue(high)
        }
    }

    set(contact, closed) {
        const now = level => {
            this.#closed[level ? "add" : "delete"](contact)
            this.#conduct()
        }
        for (let t = 0; t < BOUNCE_MILLIS; t++) this.pico.after(t, () => now(this.#random() < 0.5))
        this.pico.after(BOUNCE_MILLIS, () => now(closed))
    }

    lampByte(index) {
        return this.chain.outputs[SCAN_CHIP + 1 + index]
    }

    /** What the four digits show, in seconds. */
    get timer() {
        const [tens, minutes, sixth, second] = [0, 1, 2, 3].map(i =>
            GLYPHS.indexOf(this.lampByte(LampByte.Timer + i)),
        )
        return second < 0 ? undefined : 600 * Math.max(tens, 0) + 60 * minutes + 10 * sixth + second
    }

    /** Arms the bomb with the pause button, and waits until its LCD is written. */
    arm() {
        this.press()
        this.pico.run(2000, () => /1\/5$/.test(this.lcd.text()))
        this.run(200)
    }

    hands = {
        see: () => {
            const text = this.lcd.text()
            const signals = this.lampByte(LampByte.Signals)
            return {
                wires: [...text.slice(0, 6).trim().toUpperCase()],
                serial: text.slice(7, 11),
                frequency: text.slice(13, 16),
                password: text.slice(16, 21).toUpperCase(),
                display: text[22],
                labels: [...text.slice(24, 28)].map(Number),
                stage: Number(text[29]),
                strikes: ones(signals & 7),
                simon: [..."RBGY"].find((_, i) => (signals >> (SIMON_SHIFT + i)) & 1),
                morse: signals >> MORSE_SHIFT === 1,
                solved: NAMES.filter((_, i) => (this.lampByte(LampByte.Solved) >> i) & 1),
                charge: ones(this.lampByte(LampByte.Charge)) / 8,
            }
        },
        wait: millis => this.run(millis),
        press: (module, button) => {
            const contact = Contact[module] + (BUTTONS[module]?.indexOf(button) ?? button - 1)
            this.set(contact, module !== "Wires")
            this.run(PRESS_MILLIS)
            if (module !== "Wires") this.set(contact, false)
            this.run(
                (["Memory", "Simon"].includes(module) || button === "enter" ? 300 : 140) +
                    10 * this.#random(),
            )
        },
        hold: () => {
            this.set(Contact.Capacitor, true)
            this.run(2000)
            this.set(Contact.Capacitor, false)
            this.run(100)
        },
    }
}
