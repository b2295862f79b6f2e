// The bomb's box on the emulated Pico, with a terminal attached as well.
import { manualAsText } from "../../dist/bomb/print.js"
import { EmulatedBox } from "../emulator/box.js"
import { SOLVERS } from "../support/defuser.js"
import { Expert } from "../support/expert.js"
import { row, timeRow } from "./figures.js"

/** Solves three modules and then tends the capacitor, with two lamps blinking, until time is up. */
export async function bomb(seed) {
    const box = new EmulatedBox({ host: { seed } })
    const { pico, hands } = box
    const [ticks, changes] = [[], []]
    let [longest, scanned, shown] = [0, false]
    pico.onPin(box.file.pins.SR_LATCH, () => {
        if (box.timer !== shown && box.timer !== undefined)
            changes.push(pico.millis + 1000 * (box.timer - 300))
        shown = box.timer
    })
    box.arm()
    // A tick is the pass of the main loop that starts the chain's transfer.
    const spi = pico.mcu.spi[0]
    const { onTransmit } = spi
    spi.onTransmit = byte => {
        if (!scanned) scanned = pico.passStart
        onTransmit(byte)
    }
    pico.onPass = (start, millis) => {
        longest = Math.max(longest, millis)
        if (scanned === start && start - (ticks.at(-1)?.start ?? 0) > millis / 2 + 1)
            ticks.push({ start, millis })
        scanned = false
    }
    for (const name of ["Wires", "Memory", "Password"])
        await SOLVERS[name](hands, new Expert(manualAsText()))
    while (box.panel.rgb !== "purple") {
        if (hands.see().charge > 0.5) hands.hold()
        box.run(500)
    }
    const times = ticks.map(({ millis }) => millis)
    const error =
        box.timer === 0 ? Math.max(...changes.map(time => Math.abs(time - changes[0]))) : NaN
    return [
        timeRow("Pico, bomb: a tick", times, "median", 5),
        timeRow("Pico, bomb: a tick", times, "p99", 10),
        row("Pico, bomb: error of the countdown in five minutes, max", error, 50, "ms", {
            samples: changes.length,
        }),
        row("Pico, bomb: longest run without yielding", longest, 15, "ms"),
    ]
}
