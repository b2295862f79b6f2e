// Q*bert on the emulated Pico: from a key to its hop, on each link.
import { TYPING_MILLIS } from "../../src/loop/tuning.ts"
import { boardFile, EmulatedCabinet } from "../emulator/cabinet.js"
import { EmulatedHandheld } from "../emulator/handheld.js"
import { tickMillis } from "../support/qbert.js"
import { jitter, row, timeRow } from "./figures.js"
import { PicoPlayer } from "./pico-player.js"
import { StagePlayer } from "./stage-player.js"

/** Hops at level 1 are few, as each takes half a second. The tail comes from those at top speed. */
const HOPS = { 1: 40, 10: 800 }
const TOP_SPEED = 10
const FLAT_OUT_MILLIS = 150_000
const UART = { baud: 115200 }

// prettier-ignore
export const LINKS = {
    pictures:    { name: "USB, pictures",           pictures: true },
    text:        { name: "USB, text",               },
    uart:        { name: "UART",                    on: "uart", options: UART, alone: true },
    "both-usb":  { name: "USB beside the UART",     options: UART },
    "both-uart": { name: "UART beside USB",         on: "uart", options: UART },
    "tft-usb":   { name: "USB pictures beside TFT", pictures: true, Board: EmulatedHandheld },
}

export function build({ pictures, options, Board = EmulatedCabinet }, seed, level) {
    const cabinet = new Board({ host: { seed, level, pictures }, ...options })
    cabinet.await(cabinet.usb, /g start/, 6000)
    // A key attaches the UART's terminal, which then only watches until it is typed on again.
    if (options?.baud) cabinet.uart.type("x")
    cabinet.run(TYPING_MILLIS)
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

function playHops(seed, link, level) {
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
    return player
}

export function hops(seed, link) {
    const [slow, quick] = [1, TOP_SPEED].map(level => playHops(seed, link, level))
    return [
        timeRow(`${link.name}: key to Q at level 1`, slow.latencies, "median"),
        timeRow(`${link.name}: key to Q at top speed`, quick.latencies, "median"),
        timeRow(`${link.name}: key to Q at top speed`, quick.latencies, "p99"),
        row(`${link.name}: longest run`, Math.max(slow.longestPass, quick.longestPass), "ms"),
    ]
}

/** Games at top speed with a hop in every tick, for 150 s. */
export function flatOut(seed) {
    const cabinet = build(LINKS.text, seed, TOP_SPEED)
    const player = new PicoPlayer(cabinet, cabinet.usb, jitter(seed))
    let [played, delayed] = [0, 0]
    while (played < FLAT_OUT_MILLIS) {
        begin(player, LINKS.text)
        // A new screen is more than one burst of packets. It has a row of its own, and is not counted.
        const pausedAt = cabinet.usb.type("p")
        throttled(cabinet)
        const start = cabinet.usb.type("p")
        player.startedAt += start - pausedAt
        player.play(() => played + cabinet.pico.millis - start > FLAT_OUT_MILLIS, { paced: false })
        played += cabinet.pico.millis - start
        delayed += throttled(cabinet)
    }
    return [
        timeRow("Pico: a tick with three enemies", player.crowdedTicks, "p99"),
        timeRow("Pico: lateness of ticks at top speed", player.lateness, "max"),
        timeRow("Pico: error of the game's clock, at each second", player.clockErrors, "max"),
        row("Pico: longest run, a hop in every tick", player.longestPass, "ms"),
        row("Pico: packets delayed by the throttle at top speed", delayed, ""),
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
        row("Pico, 120 cycles a miss, both links: presses of 50 ms lost", lost, "", presses),
        row(
            "Pico, 120 cycles a miss, both links: ticks over 20 ms late",
            late,
            "",
            player.lateness.length,
        ),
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
        row("Pico: reset to title", boot, "ms"),
        timeRow("Pico: full repaint over USB", repaints, "max"),
        row("Pico: longest run, repaints", longest, "ms"),
        row("Pico: asleep while waiting for a key, host attached", Math.min(...asleep), "%"),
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
        timeRow("Pico, Arcade: key to Q in text", player.latencies, "median"),
        timeRow("Pico, Arcade: a tick with four enemies or more", player.crowdedTicks, "median"),
    ]
}
