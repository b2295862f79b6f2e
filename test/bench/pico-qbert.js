// Q*bert on the emulated Pico.
import { EmulatedCabinet } from "../emulator/cabinet.js"
import { jitter, row, timeRow } from "./figures.js"
import { PicoPlayer, rushToTopSpeed } from "./pico-player.js"

const HOPS = 200
const LINKS = {
    usb: {
        name: "USB",
        median: 5,
        p99: 12,
        build: seed => new EmulatedCabinet({ host: { seed } }),
    },
    // A computer stays attached only to supply the seed, and then leaves.
    uart: {
        name: "SC16IS750",
        median: 12,
        p99: 20,
        build(seed) {
            const cabinet = new EmulatedCabinet({ host: { seed }, baud: 115200 })
            cabinet.await(cabinet.usb, /g start/)
            cabinet.usb.client.detach()
            return cabinet
        },
    },
}

function hopRows(link, pace, players) {
    const { name, median, p99 } = LINKS[link]
    const measure = `Pico, ${name}, ${pace}: key to Q`
    const latencies = players.flatMap(player => player.latencies)
    return [
        timeRow(measure, latencies, "median", median),
        timeRow(measure, latencies, "p99", p99),
        row(
            `Pico, ${name}, ${pace}: longest run without yielding`,
            Math.max(...players.map(it => it.longestPass)),
            15,
            "ms",
        ),
    ]
}

/** Level 1, over and over. */
export function slow(seed, link) {
    const cabinet = LINKS[link].build(seed)
    cabinet.await(cabinet[link], /g start/)
    cabinet[link].type("x")
    cabinet.run(600)
    const player = new PicoPlayer(cabinet, cabinet[link], jitter(seed))
    while (player.latencies.length < HOPS) {
        player.begin()
        player.play(() => player.level === 2, { paced: true })
        cabinet.run(300)
    }
    return hopRows(link, "level 1", [player])
}

/** Level 10 and on, to the end of the game. */
export async function fast(seed, link) {
    const players = []
    for (let hops = 0; hops < HOPS; seed++) {
        const rush = await rushToTopSpeed(LINKS[link].build, link, seed)
        rush.player.play(() => false, { paced: true })
        players.push(rush.player)
        hops += rush.player.latencies.length
        seed = rush.seed
    }
    return hopRows(link, "top speed", players)
}

/** Whole games with a hop in every tick, until one has lasted its two minutes. */
export async function flatOut(seed) {
    const players = []
    let throttled = 0
    for (let lives = 0; lives === 0; seed++) {
        const rush = await rushToTopSpeed(LINKS.usb.build, "usb", seed, { toTheEnd: true })
        const { cabinet, player } = rush
        cabinet.usb.log = ""
        player.play(() => false, { paced: false })
        lives = cabinet.panel.lives
        // The runtime logs its count every five seconds.
        cabinet.run(5200)
        for (const [, count] of cabinet.usb.log.matchAll(/(\d+) packets throttled/g))
            throttled += Number(count)
        players.push(player)
        seed = rush.seed
    }
    const all = name => players.flatMap(player => player[name])
    return [
        timeRow("Pico: a tick with three enemies", all("crowdedTicks"), "p99", 10),
        timeRow("Pico: lateness of ticks at top speed", all("lateness"), "max", 10),
        timeRow(
            "Pico: error of the two-minute clock, at each second",
            all("clockErrors"),
            "max",
            20,
        ),
        row(
            "Pico: longest run without yielding, a hop in every tick",
            Math.max(...all("longestPass")),
            15,
            "ms",
        ),
        row("Pico: packets delayed by the throttle at top speed", throttled, 0, ""),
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
    const cabinet = LINKS.usb.build(seed)
    const { pico, usb } = cabinet
    cabinet.await(usb, /7 9 1 3/)
    const boot = pico.millis
    let longest = 0
    pico.onPass = (_, millis) => (longest = Math.max(longest, millis))
    cabinet.run(10_000 - boot)
    const asleep = [asleepPercent(cabinet, 5000)]
    const repaints = [
        timeOutput(cabinet, "h"),
        timeOutput(cabinet, "m4"),
        timeOutput(cabinet, "2"),
        timeOutput(cabinet, "g"),
    ]
    for (const theme of ["", "t"]) {
        repaints.push(timeOutput(cabinet, `m1${theme}`), timeOutput(cabinet, "g"))
        cabinet.run(5000)
        timeOutput(cabinet, "p")
        for (let i = 0; i < 5; i++) repaints.push(timeOutput(cabinet, "\f"))
        cabinet.run(7000)
        asleep.push(asleepPercent(cabinet, 5000))
        timeOutput(cabinet, "p")
    }
    return [
        row("Pico: reset to title", boot, 2000, "ms"),
        timeRow("Pico: full repaint over USB", repaints, "max", 200),
        row("Pico: longest run without yielding, repaints", longest, 15, "ms"),
        row("Pico: asleep while waiting for a key, host attached", Math.min(...asleep), 90, "%", {
            least: true,
        }),
    ]
}

/** Q*bert Arcade with its buzzer, to the end of a game that gets to the full cast. */
export function arcade(seed) {
    const players = []
    const all = name => players.flatMap(player => player[name])
    for (; all("crowdedTicks").length < 20; seed++) {
        const cabinet = LINKS.usb.build(seed)
        cabinet.await(cabinet.usb, /g start/)
        timeOutput(cabinet, "2")
        const player = new PicoPlayer(cabinet, cabinet.usb, jitter(seed), { crowd: 5 })
        player.begin(28)
        player.play(() => player.crowdedTicks.length >= 40, { paced: true, tick: () => 400 })
        players.push(player)
    }
    return [
        ...hopRows("usb", "Arcade", players),
        timeRow("Pico, Arcade: a tick with five enemies or more", all("crowdedTicks"), "p99", 20),
    ]
}
