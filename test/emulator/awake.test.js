import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { jitter } from "../bench/figures.js"
import { PicoPlayer } from "../bench/pico-player.js"
import { absent, EmulatedCabinet } from "./cabinet.js"

/** Plays over the UART with no USB host. Gives how far off each second of each game's clock was. */
function playAlone(cabinet, millis) {
    const player = new PicoPlayer(cabinet, cabinet.uart, jitter(1))
    const done = () => cabinet.pico.millis > millis
    while (!done()) {
        cabinet.run(500)
        player.begin()
        player.play(done, { paced: false })
    }
    return player
}

describe("an emulated Pico", { skip: absent }, () => {
    test("plays for two minutes with no USB host, and its clock never stalls", t => {
        const cabinet = new EmulatedCabinet({ host: false, baud: 115200 })
        cabinet.await(cabinet.uart, /g start/)
        // The first key is noticed up to 20 ms late, which is no error of the game's clock.
        cabinet.uart.type("x")
        // The runtime sleeps a little before it starts any program.
        const slept = cabinet.pico.sleptMillis
        const { clockErrors } = playAlone(cabinet, 120_000)
        t.diagnostic(
            `${clockErrors.length} seconds shown, the latest by ${Math.max(...clockErrors).toFixed(1)} ms`,
        )
        assert.ok(clockErrors.length > 100)
        // In emulated time. A second may wait 50 ms for the line, behind a new level's cubes.
        assert.ok(Math.max(...clockErrors) < 100)
        assert.equal(cabinet.pico.sleptMillis, slept)
    })

    test("sleeps within 10 s of any wait for a key, with a host attached", () => {
        const cabinet = new EmulatedCabinet()
        const { pico, usb } = cabinet
        cabinet.await(usb, /g start/)
        for (const [keys, playMillis] of [
            ["", 0],
            ["g", 20_000],
        ]) {
            usb.type(keys)
            cabinet.run(playMillis)
            usb.type("p")
            cabinet.run(10_000 - (keys ? 0 : pico.millis))
            const slept = pico.sleptMillis
            cabinet.run(3000)
            // The title wakes for a quarter of a second to turn a page of the rules.
            assert.ok(pico.sleptMillis - slept > 2700 - (keys ? 0 : 250))
        }
    })
})
