// What can be wired to an emulated Pico. Pin numbers come from the board file.
import { LAMP_LABELS } from "../../src/cabinet/panel.data.ts"
import { ShiftChainModel } from "../models/74hc595.ts"
import { UartModel } from "../models/sc16is750.ts"
import { Terminal } from "../support/terminal.js"

const TX_EMPTY = 0x10
/** In milliseconds. The lowest note has 30.6. */
const LONGEST_PERIOD = 32

export const servicePin = (file, name) => file.services.find(service => service.name === name)?.pin

/** The levels on the panel's pins, as the firmware's lamp bits. */
export function lampsOnPins(pico, file) {
    return LAMP_LABELS.reduce(
        (lamps, label, bit) =>
            lamps | ((label in file.pins && pico.isHigh(file.pins[label])) << bit),
        0,
    )
}

export function wireChain(pico, file, chips) {
    const chain = new ShiftChainModel(chips)
    const spi = pico.mcu.spi[(file.pins.SR_CLOCK >> 3) & 1]
    spi.onTransmit = byte =>
        pico.after(8000 / spi.clockFrequency, () => {
            chain.shift(byte)
            spi.completeTransmit(0)
        })
    pico.onPin(file.pins.SR_LATCH, high => chain.setLatch(high))
    return chain
}

/** The board's I2C bus, in wire time. Set a chip at its address in the map that it returns. */
export function wireI2c(pico, file) {
    const chips = new Map()
    const bus = pico.mcu.i2c[(file.i2c.pinSDA >> 1) & 1]
    const afterBits = (bits, action) => pico.after(bits / file.i2c.kHz, action)
    let chip
    let register
    // A part with no power holds the lines low, and the controller waits for them.
    bus.onStart = () => afterBits(1, () => (chips.heldLow ? bus.onStart() : bus.completeStart()))
    bus.onStop = () => afterBits(1, () => bus.completeStop())
    bus.onConnect = (address, reading) =>
        afterBits(9, () => {
            chip = chips.get(address)
            if (!reading) register = undefined
            bus.completeConnect(chip !== undefined)
            // rp2040js leaves this out after a refusal.
            if (!chip) bus.setInterrupts(TX_EMPTY)
        })
    bus.onWriteByte = byte =>
        afterBits(9, () => {
            if (register === undefined) register = byte
            else chip.write(register, byte)
            bus.completeWrite(true)
        })
    bus.onReadByte = () => afterBits(9, () => bus.completeRead(chip.read(register)))
    return chips
}

/** A button to ground, whose contacts may bounce as they close and as they open. */
export function wireButton(pico, pin) {
    pico.setPin(pin, true)
    return (millis = 60, bounce = 0) => {
        for (const [start, level] of [
            [0, false],
            [millis, true],
        ]) {
            for (let t = 0; t < bounce; t += 0.7)
                pico.after(start + t, () =>
                    pico.setPin(pin, Math.sin(t * start + t * t + pico.millis) > 0),
                )
            pico.after(start + bounce, () => pico.setPin(pin, level))
        }
    }
}

/** A plain terminal on an SC16IS750 module. As on SparkFun's, its IRQ line goes nowhere. */
export class UartTerminal {
    screen = new Terminal()
    /** Called as each byte's stop bit leaves the chip. */
    onOutput = () => {}
    chip
    #pico
    #i2c
    #byteMillis
    #sending = false
    #rxFreeAt = 0

    constructor(pico, i2c, baud = 115200) {
        this.#pico = pico
        this.#i2c = i2c
        this.baud = baud
        this.#byteMillis = 10_000 / baud
    }

    text() {
        return this.screen.text
    }

    plugIn() {
        const chip = (this.chip = new UartModel(14745600))
        this.#i2c.set(0x48, {
            write: (register, byte) => this.#update(() => chip.write(register, byte)),
            read: register => this.#update(() => chip.read(register)),
        })
    }

    unplug() {
        this.#i2c.delete(0x48)
        this.#update(() => (this.chip = undefined))
    }

    /** Sends keys, and tells when the last of them will have arrived. */
    type(keys) {
        const now = this.#pico.millis
        for (const byte of Buffer.from(keys)) {
            this.#rxFreeAt = Math.max(this.#rxFreeAt, now) + this.#byteMillis
            this.#pico.after(this.#rxFreeAt - now, () => {
                this.#update(() => this.chip?.receive(byte))
            })
        }
        return this.#rxFreeAt
    }

    #update(action) {
        const result = action()
        const { chip } = this
        if (!this.#sending && chip?.transmitting.length > 0 && chip.baud() === this.baud) {
            const bytes = Uint8Array.of(chip.transmitting.shift())
            this.#sending = true
            this.#pico.after(this.#byteMillis, () => {
                this.screen.write(bytes)
                this.onOutput(bytes)
                this.#update(() => (this.#sending = false))
            })
        }
        return result
    }
}

/** Records the buzzer's pin, and returns the list of tones that its edges make, as they come. */
export function listenToBuzzer(pico, file) {
    const tones = []
    let roseAt = -Infinity
    pico.onPin(servicePin(file, "buzzer"), high => {
        const now = pico.millis
        const tone = tones.at(-1)
        if (!high) return
        const period = now - roseAt
        roseAt = now
        if (period > LONGEST_PERIOD) return
        // A tone has the same period throughout. Where two meet, one cycle is cut short.
        if (
            tone &&
            now - tone.endedAt < 1.01 * period &&
            Math.abs(period * tone.hertz - 1000) < 5
        ) {
            tone.endedAt = now
            tone.cycles++
        } else {
            if (tone?.cycles === 1) tones.pop()
            tones.push({ hertz: 1000 / period, at: now - period, endedAt: now, cycles: 1 })
        }
    })
    return tones
}
