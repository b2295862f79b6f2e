// Q*bert on the emulated Pico: from a key to its hop, on each link.
import { boardFile, EmulatedCabinet } from "../emulator/cabinet.js"
import { EmulatedHandheld } from "../emulator/handheld.js"
import { tickMillis } from "../support/qbert.js"
import { jitter, row, timeRow } from "./figures.js"
import { PicoPlayer } from "./pico-player.js"
import { StagePlayer } from "./stage-player.js"

/** At level 1, and at top speed, where they take less time. */
const HOPS = { 1: 60, 10: 200 }
const TOP_SPEED = 10
export const LONGEST_RUN = 20
const UART = { baud: 115200 }

/** The budgets are for the median and the p99. */
// prettier-ignore
export const LINKS = {
    pictures:    { name: "USB, pictures",           budgets: [4.5, 10],     pictures: true },
    text:        { name: "USB, text",               budgets: [5.5, 12] },
    uart:        { name: "UART",                    budgets: [8.5, 16],     on: "uart", options: UART, alone: true },
    "both-usb":  { name: "USB beside the UART",     budgets: [8.25, 18],    options: UART },
    "both-uart": { name: "UART beside USB",         budgets: [12.75, 24],   on: "uart", options: UART },
    "tft-usb":   { name: "USB pictures beside TFT", budgets: [6.75, 15],    pictures: true, Board: EmulatedHandheld },
}

export function build({ pictures, options, Board = EmulatedCabinet }, seed, level) {
    const cabinet = new Board({ host: { seed, level, pictures }, ...options })
    cabinet.await(cabinet.usb, /g start/, 6000)
    if (options?.baud) cabinet.uart.type("x")
    cabinet.run(800)
    return cabinet
}

/** Starts a game. A computer that is there only to give the seed and the level then leaves. */
function begin(player, { alone }) {
    const { cabinet } = player
    if (alone) cabinet.usb.client.attach()
    cabinet.run(400)
    player.begin()
    if (alone) cabinet.usb.client.detach()
}

function hopRows({ name, budgets }, pace, players) {
    const latencies = players.flatMap(player => player.latencies)
    return [
        timeRow(`Pico, ${name}, ${pace}: key to Q`, latencies, "median", budgets[0]),
        timeRow(`Pico, ${name}, ${pace}: key to Q`, latencies, "p99", budgets[1]),
        row(
            `Pico, ${name}, ${pace}: longest run`,
            Math.max(...players.map(it => it.longestPass)),
            LONGEST_RUN,
            "ms",
        ),
    ]
}

export function hops(seed, link) {
    return [1, TOP_SPEED].flatMap(level => {
        const cabinet = build(link, seed, level)
        const Player = link.pictures ? StagePlayer : PicoPlayer
        const player = new Player(cabinet, cabinet[link.on ?? "usb"], jitter(seed))
        const isDone = () => player.latencies.length >= HOPS[level]
        while (!isDone()) {
            begin(player, link)
            player.play(() => isDone() || (level === 1 && player.level === 2), {
                paced: true,
                tick: () => tickMillis(level),
            })
        }
        return hopRows(link, level === 1 ? "level 1" : "top speed", [player])
    })
}

/** Games at top speed with a hop in every tick, for 40 s. */
export function flatOut(seed) {
    const cabinet = build(LINKS.text, seed, TOP_SPEED)
    const player = new PicoPlayer(cabinet, cabinet.usb, jitter(seed))
    let [played, delayed] = [0, 0]
    while (played < 40_000) {
        begin(player, LINKS.text)
        // A new screen is more than one burst of packets. It has a row of its own, and is not counted.
        const pausedAt = cabinet.usb.type("p")
        throttled(cabinet)
        const start = cabinet.usb.type("p")
        player.startedAt += start - pausedAt
        player.play(() => played + cabinet.pico.millis - start > 40_000, { paced: false })
        played += cabinet.pico.millis - start
        delayed += throttled(cabinet)
    }
    return [
        timeRow("Pico: a tick with three enemies", player.crowdedTicks, "p99", 10),
        timeRow("Pico: lateness of ticks at top speed", player.lateness, "max", 10),
        timeRow("Pico: error of the game's clock, at each second", player.clockErrors, "max", 20),
        row("Pico: longest run, a hop in every tick", player.longestPass, LONGEST_RUN, "ms"),
        row("Pico: packets delayed by the throttle at top speed", delayed, 0, ""),
    ]
}

/** The count since the last call. The runtime logs it every five seconds. */
function throttled(cabinet) {
    cabinet.run(5200)
    const counts = [...cabinet.usb.log.matchAll(/(\d+) packets throttled/g)]
    cabinet.usb.log = ""
    return counts.reduce((sum, [, count]) => sum + Number(count), 0)
}

/** On a Pico whose flash is half as quick: the pause button during repaints and play, and the ticks. */
export function slowFlash(seed) {
    const cabinet = build({ options: { missCycles: 120, ...UART } }, seed, TOP_SPEED)
    const random = jitter(seed)
    const player = new PicoPlayer(cabinet, cabinet.usb, random)
    let [lost, presses] = [0, 0]
    while (presses < 60 || player.lateness.length < 60) {
        begin(player, LINKS.text)
        const end = cabinet.pico.millis + 2000
        player.play(() => cabinet.pico.millis > end, { paced: false })
        for (let i = 0; i < 10 && cabinet.panel.rgb !== "purple"; i++, presses++) {
            const wasPaused = cabinet.panel.rgb === "blue"
            cabinet.usb.type("\f")
            cabinet.run(100 * random())
            cabinet.press(50)
            cabinet.run(300)
            if (cabinet.panel.rgb !== "purple" && wasPaused === (cabinet.panel.rgb === "blue"))
                lost++
        }
        if (cabinet.panel.rgb === "blue") cabinet.usb.type("p")
    }
    const late = player.lateness.filter(millis => millis > 20).length
    return [
        row("Pico, 120 cycles a miss, both links: presses of 50 ms lost", lost, 0, "", {
            samples: presses,
        }),
        row("Pico, 120 cycles a miss, both links: ticks over 20 ms late", late, 0, "", {
            samples: player.lateness.length,
        }),
    ]
}

/** From a key until the terminal's last byte. */
export function timeOutput(cabinet, keys, millis = 600) {
    let last
    cabinet.usb.onOutput = () => (last = cabinet.pico.millis)
    const start = cabinet.usb.type(keys)
    cabinet.run(millis)
    return last - start
}

export function asleepPercent({ pico }, millis) {
    const slept = pico.sleptMillis
    pico.run(millis)
    return (100 * (pico.sleptMillis - slept)) / millis
}

export function screens(seed) {
    const cabinet = new EmulatedCabinet({ file: boardFile("qbert_pico"), host: { seed } })
    const { pico, usb } = cabinet
    cabinet.await(usb, /7 9 1 3/, 6000)
    const boot = pico.millis
    let longest = 0
    pico.onPass = (_, millis) => (longest = Math.max(longest, millis))
    cabinet.run(10_000 - boot)
    const asleep = [asleepPercent(cabinet, 5000)]
    const repaints = [..."hm42g"].map(key => timeOutput(cabinet, key))
    timeOutput(cabinet, "m")
    timeOutput(cabinet, "y")
    for (const theme of ["1", "t"]) {
        timeOutput(cabinet, theme)
        repaints.push(timeOutput(cabinet, "g"))
        cabinet.run(5000)
        timeOutput(cabinet, "p")
        for (let i = 0; i < 3; i++) repaints.push(timeOutput(cabinet, "\f"))
        cabinet.run(7000)
        asleep.push(asleepPercent(cabinet, 5000))
        timeOutput(cabinet, "p")
        repaints.push(timeOutput(cabinet, "m"))
    }
    return [
        row("Pico: reset to title", boot, 2000, "ms"),
        timeRow("Pico: full repaint over USB", repaints, "max", 200),
        row("Pico: longest run, repaints", longest, LONGEST_RUN, "ms"),
        row("Pico: asleep while waiting for a key, host attached", Math.min(...asleep), 90, "%", {
            least: true,
        }),
    ]
}

/** Q*bert Arcade with its buzzer, at the level that has the whole cast. */
export function arcade(seed) {
    const cabinet = build(LINKS.text, seed, 5)
    const player = new PicoPlayer(cabinet, cabinet.usb, jitter(seed), { crowd: 4 })
    const isDone = () => player.latencies.length >= HOPS[1] && player.crowdedTicks.length >= 20
    cabinet.usb.type("2")
    while (!isDone()) {
        cabinet.run(400)
        player.begin()
        player.play(isDone, { paced: true, tick: () => 240 })
    }
    return [
        ...hopRows(LINKS.text, "Arcade", [player]),
        timeRow("Pico, Arcade: a tick with four enemies or more", player.crowdedTicks, "p99", 20),
    ]
}
