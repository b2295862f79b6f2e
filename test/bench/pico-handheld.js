// The handheld on the emulated Pico, timed from its pins to its panel.
import { EmulatedHandheld, ORANGE, WITH_LED } from "../emulator/handheld.js"
import { jitter, percentile, row, timeRow } from "./figures.js"
import { LONGEST_RUN } from "./pico-qbert.js"

const HOPS = 100
/** Above this row of the screen, Q is on the top cube of either game. */
const UNDER_TOP = 62

/** Pushes the stick, and gives the times at which each drawing of Q began to show. */
function hop(handheld, random, millis) {
    const { pico, tft } = handheld
    const times = []
    let write
    handheld.run(10 * random())
    const start = pico.millis
    handheld.push(handheld.heightOfQ < UNDER_TOP ? "Down" : "Up")
    tft.onChange = (before, after) => {
        if (tft.writes === write || (before !== ORANGE && after !== ORANGE)) return
        write = tft.writes
        times.push(pico.millis - start)
    }
    handheld.run(millis)
    return times
}

/** From a button until each pixel of the panel has been written. */
function timeScreen(handheld, button) {
    const { pico, tft } = handheld
    const start = pico.millis
    const written = new Set()
    tft.onPixel = place => written.add(place)
    handheld.push(button)
    const isWhole = pico.run(1500, () => written.size === 240 * 240)
    const millis = isWhole ? pico.millis - start : NaN
    tft.onPixel = () => {}
    handheld.run(200)
    return millis
}

export function handheld(seed) {
    const board = new EmulatedHandheld({ file: WITH_LED })
    const random = jitter(seed)
    const latencies = []
    let longest = 0
    board.pico.run(6000, () => board.isLit)
    const boot = board.pico.millis
    board.pico.onPass = (_, millis) => (longest = Math.max(longest, millis))
    board.tap("Up", 500)
    const screens = [timeScreen(board, "A"), timeScreen(board, "B")]
    let isArcade = false
    while (latencies.length < HOPS) {
        // Half of the hops are in each kind of Q*bert.
        if (!isArcade && latencies.length >= HOPS / 2) {
            board.tap("Down", 500)
            isArcade = true
        }
        board.run(100 * random())
        screens.push(timeScreen(board, "A"))
        while (board.panel.rgb === "green" && latencies.length < (isArcade ? HOPS : HOPS / 2)) {
            const [first = Infinity] = hop(board, random, 510)
            if (board.panel.rgb === "green") latencies.push(first)
        }
        // From a pause, or from a game that is over, this leads to the title.
        board.run(700)
        if (board.panel.rgb === "purple") screens.push(timeScreen(board, "B"))
        else {
            board.tap("B B", 400)
            screens.push(timeScreen(board, "A"))
        }
    }
    return [
        timeRow("Handheld: stick to the first changed pixel", latencies, "median", 12),
        timeRow("Handheld: stick to the first changed pixel", latencies, "p99", 22),
        timeRow("Handheld: a whole new screen", screens, "max", 300),
        row("Handheld: power to title", boot, 2500, "ms"),
        row("Handheld: longest run", longest, LONGEST_RUN, "ms"),
    ]
}

/** A computer is attached between hops, to start Arcade at the level with the whole cast and to count the enemies. */
export function frames(seed) {
    const board = new EmulatedHandheld({
        file: WITH_LED,
        host: { seed, level: 5, game: 1, pictures: true },
    })
    const random = jitter(seed)
    const enemies = () =>
        board.usb.stage
            .namesAt(board.pico.millis)
            .filter(name => /Ball|Snake|Imp|Walker/.test(name))
    const rates = []
    board.await(board.usb, /ROUND/, 6000)
    board.run(600)
    while (rates.length < 10 && board.pico.millis < 150_000) {
        if (board.panel.rgb === "purple") board.usb.type("g")
        if (board.panel.rgb !== "green" || enemies().length < 4) board.run(50)
        else {
            board.usb.client.detach()
            board.run(10)
            // A drawing that takes two patches is one frame.
            const times = hop(board, random, 260).filter(
                (time, i, all) => !(time - all[i - 1] < 12),
            )
            board.usb.client.attach()
            board.run(300)
            if (board.panel.rgb === "green")
                rates.push((1000 * (times.length - 1)) / (times.at(-1) - times[0]))
        }
    }
    const measure = "Handheld: frames a second while Q hops among four enemies, median"
    return [row(measure, percentile(rates, 0.5), 30, "", { least: true, samples: rates.length })]
}
