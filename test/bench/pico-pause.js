// The pause button on the emulated Pico, at top speed, with contacts that bounce.
import assert from "node:assert/strict"
import { EmulatedCabinet } from "../emulator/cabinet.js"
import { jitter, timeRow } from "./figures.js"
import { PicoPlayer } from "./pico-player.js"

/** For each press of 50 ms, how soon the screen and the LED showed it. It throws if one counts twice. */
export function pressDelays(seed) {
    const random = jitter(seed)
    const cabinet = new EmulatedCabinet({ host: { seed, level: 10 } })
    const player = new PicoPlayer(cabinet, cabinet.usb, random)
    cabinet.await(cabinet.usb, /g start/)
    cabinet.run(500)
    player.begin()
    const delays = []
    while (delays.length < 60) {
        if (cabinet.panel.rgb === "purple") player.begin()
        const pausing = cabinet.panel.rgb !== "blue"
        const start = cabinet.pico.millis
        const shown = () =>
            cabinet.usb.screen.text.includes("PAUSED") === pausing &&
            (cabinet.panel.rgb === "blue") === pausing
        let delay
        cabinet.press(50, 15)
        const done = () => {
            if (shown()) delay ??= cabinet.pico.millis - start
            else assert.equal(delay, undefined, "the press counted twice")
            return cabinet.pico.millis - start > 110 + 100 * random()
        }
        if (pausing) cabinet.pico.run(300, done)
        else player.play(done, { paced: false })
        if (cabinet.panel.rgb !== "purple") delays.push(delay)
    }
    return delays
}

export function pause(seed) {
    const delays = pressDelays(seed).map(delay => delay ?? Infinity)
    return [timeRow("Pico: pause button to the screen, at top speed", delays, "max")]
}
