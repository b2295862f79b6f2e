// The bomb's box on the emulated Pico, with a terminal attached as well.
import { manualAsText } from "../../dist/games/bomb/print.js"
import { EmulatedBox } from "../emulator/box.js"
import { SOLVERS } from "../support/defuser.js"
import { Expert } from "../support/expert.js"
import { row, timeRow } from "./figures.js"

const SECONDS = 60

/** Solves three modules and then tends the capacitor, with two lamps blinking, until time is up. */
export async function bomb(seed) {
    const box = new EmulatedBox({ host: { seed }, seconds: SECONDS })
    const { pico, hands } = box
    const [ticks, changes] = [[], []]
    let [longest, tick, latched, shown] = [0, undefined, false, undefined]
    pico.onPin(box.file.pins.SR_LATCH, () => {
        latched = true
        if (box.timer !== shown && box.timer !== undefined)
            changes.push(pico.millis + 1000 * (box.timer - SECONDS))
        shown = box.timer
    })
    // A tick is every pass of the main loop from the one that starts a transfer to the one that latches it.
    const spi = pico.mcu.spi[0]
    const { onTransmit } = spi
    spi.onTransmit = byte => {
        tick ??= 0
        onTransmit(byte)
    }
    pico.onPass = (_, millis) => {
        longest = Math.max(longest, millis)
        if (tick !== undefined) tick += millis
        if (!latched) return
        if (tick !== undefined) ticks.push(tick)
        ;[tick, latched] = [undefined, false]
    }
    box.arm()
    for (const name of ["Wires", "Memory", "Password"])
        await SOLVERS[name](hands, new Expert(manualAsText()))
    while (box.panel.rgb !== "purple") {
        if (hands.see().charge > 0.5) hands.hold()
        box.run(500)
    }
    const error =
        box.timer === 0 ? Math.max(...changes.map(time => Math.abs(time - changes[0]))) : NaN
    return [
        timeRow("Pico, bomb: a tick", ticks, "median"),
        timeRow("Pico, bomb: a tick", ticks, "p99"),
        row("Pico, bomb: error of the countdown in a minute, max", error, "ms", changes.length),
        row("Pico, bomb: longest run", longest, "ms"),
    ]
}
