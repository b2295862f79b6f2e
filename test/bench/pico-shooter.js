// The shooter on the emulated Pico.
import assert from "node:assert/strict"
import { EmulatedCabinet } from "../emulator/cabinet.js"
import { find, readMap, solution } from "../support/shooter.js"
import { row, timeRow } from "./figures.js"
import { asleepPercent, timeOutput } from "./pico-qbert.js"

const CAMPAIGNS = 2

export function shooter(seed) {
    const [maps, crowded, cpu, asleep] = [[], [], [], []]
    let longest = 0
    for (let campaign = 0; campaign < CAMPAIGNS; campaign++) {
        const cabinet = new EmulatedCabinet({ host: { seed: seed + campaign } })
        const { pico, usb } = cabinet
        let busy = 0
        cabinet.await(usb, /g start/)
        cabinet.run(8000)
        pico.onPass = (_, millis) => {
            busy += millis
            longest = Math.max(longest, millis)
        }
        timeOutput(cabinet, "3")
        for (let level = 1; level <= 10; level++) {
            maps.push(timeOutput(cabinet, level === 1 ? "g" : "\r"))
            ;[...solution(usb.screen)].forEach((key, turn) => {
                const enemies = find(readMap(usb.screen), "E ").length
                busy = 0
                const start = usb.type(key)
                cabinet.await(usb, new RegExp(`TURN ${turn + 1} `))
                if (enemies >= 28) crowded.push(pico.millis - start)
                cabinet.run(200)
                cpu.push(busy)
                if (turn === 5) asleep.push(asleepPercent(cabinet, 2000))
            })
            assert.match(usb.screen.text, /CLEARED/)
        }
    }
    return [
        timeRow("Pico, shooter: CPU time a turn", cpu, "median"),
        timeRow("Pico, shooter: a turn with 28-30 enemies, key to last byte", crowded, "max"),
        timeRow("Pico, shooter: a new map", maps, "max"),
        row("Pico, shooter: asleep between turns, host attached", Math.min(...asleep), "%"),
        row("Pico, shooter: longest run", longest, "ms"),
    ]
}
