// The handheld on the emulated Pico, timed from its pins to its panel.
import { EmulatedHandheld, ORANGE, WITH_LED } from "../emulator/handheld.js"
import { toRgb565 } from "../models/tft.js"
import { buildCrowd, CLOCK_COLOUR, LANES, LOG_COLOUR } from "./crowd.js"
import { jitter, percentile, row, timeRow } from "./figures.js"
import { imageWith } from "./pico-sending.js"

const HOPS = 200
const TICK_MILLIS = 500
/** The snake and its ball have this colour, and so do some of the other enemies. */
const PURPLE = toRgb565(0xc860ff)
/** Above this row of the screen, Q is on the top cube of either game. */
const UNDER_TOP = 62

/** Returns a list that gets the time and the place of each write that changes pixels of a colour. */
function watch({ pico, tft }, colours) {
    const drawings = colours.map(() => [])
    tft.onChange = (before, after, x, y) =>
        colours.forEach((colour, i) => {
            if (before !== colour && after !== colour) return
            if (drawings[i].at(-1)?.write === tft.writes) drawings[i].at(-1).endedAt = pico.millis
            else
                drawings[i].push({ write: tft.writes, at: pico.millis, endedAt: pico.millis, x, y })
        })
    return drawings
}

function pushStick(handheld, random) {
    handheld.run(10 * random())
    handheld.push(handheld.heightOfQ < UNDER_TOP ? "Down" : "Up")
    return handheld.pico.millis
}

/** How soon a hop begins to show. */
function timeHop(handheld, random) {
    const start = pushStick(handheld, random)
    const [drawings] = watch(handheld, [ORANGE])
    handheld.run(510)
    return (drawings[0]?.at ?? Infinity) - start
}

/** Frames a second. A drawing that takes two patches is one frame. */
function rateOf(drawings) {
    const times = drawings.map(({ at }) => at).filter((at, i, all) => !(at - all[i - 1] < 12))
    return times.length < 2 ? 0 : (1000 * (times.length - 1)) / (times.at(-1) - times[0])
}

/** Sorts drawings by who they are of. Each is near the last one of its sprite. */
function bySprite(drawings) {
    const sprites = []
    for (const drawing of drawings) {
        const isNear = ({ x, y }) => Math.hypot(x - drawing.x, y - drawing.y) < 24
        const own = sprites.find(sprite => isNear(sprite.at(-1)))
        if (own) own.push(drawing)
        else sprites.push([drawing])
    }
    return sprites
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
            const millis = timeHop(board, random)
            if (board.panel.rgb === "green") latencies.push(millis)
        }
        // From a pause, or from a game that is over, this leads to the title.
        board.run(700)
        if (board.panel.rgb === "purple") screens.push(timeScreen(board, "B"))
        else {
            board.tap("B B", 400)
            screens.push(timeScreen(board, "A"))
        }
    }
    // The very first push also waits to see whether this player pushes towards corners.
    const [first, ...later] = latencies
    return [
        timeRow("Handheld: stick to the first changed pixel", later, "median"),
        timeRow("Handheld: stick to the first changed pixel", later, "p99"),
        row("Handheld: the same for the first push after power-up", first, "ms"),
        timeRow("Handheld: a whole new screen", screens, "max"),
        row("Handheld: power to title", boot, "ms"),
        row("Handheld: longest run", longest, "ms"),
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
    const [rates, enemyRates] = [[], []]
    board.await(board.usb, /ROUND/, 6000)
    board.run(600)
    while (rates.length < 30 && board.pico.millis < 300_000) {
        if (board.panel.rgb === "purple") board.usb.type("g")
        if (board.panel.rgb !== "green" || enemies().length < 4) board.run(50)
        else {
            board.usb.client.detach()
            // The hints turn from the keyboard's to the stick's, which is no part of a frame.
            board.tap("X", 150)
            pushStick(board, random)
            const [q, purple] = watch(board, [ORANGE, PURPLE])
            board.run(260)
            const moved = bySprite(purple).filter(it => it.at(-1).at - it[0].at > 100)
            if (board.panel.rgb === "green") {
                rates.push(rateOf(q))
                enemyRates.push(...moved.map(rateOf))
            }
            board.usb.client.attach()
            board.run(300)
        }
    }
    const median = (who, all) =>
        row(
            `Handheld: frames a second among four enemies, ${who}`,
            percentile(all, 0.5),
            "",
            all.length,
        )
    return [median("Q", rates), median("an enemy", enemyRates)]
}

/**
 * Loses game after game until a time, and returns by how much each tick was early or late. After a
 * lost life the red LED changes at each tick, which shows the ticks from outside.
 */
export function playUntil(board, time, random) {
    const { pico } = board
    const errors = []
    let changedAt
    pico.onPin(board.file.pins.RGB_R, () => {
        const error = Math.abs(pico.millis - changedAt - TICK_MILLIS)
        if (error < TICK_MILLIS / 2) errors.push(error)
        changedAt = pico.millis
    })
    while (pico.millis < time) {
        board.tap("A", 2000)
        while (board.panel.rgb === "green" && pico.millis < time)
            board.tap(random() < 0.5 ? "Down" : "Right", 520)
        board.run(1900)
        changedAt = undefined
        board.tap("B", 8000)
        changedAt = undefined
        board.tap("B A", 900)
        changedAt = undefined
    }
    return errors
}

export function handheldTicks(seed) {
    const errors = playUntil(new EmulatedHandheld({ file: WITH_LED }).boot(), 400_000, jitter(seed))
    return [timeRow("Handheld: error of a tick", errors, "max")]
}

/** 15 sprites, 64 pixels wide, that never stop. */
export async function crowd() {
    const flash = await imageWith(WITH_LED, buildCrowd())
    const board = new EmulatedHandheld({ file: WITH_LED, flash }).boot()
    const beats = []
    board.tap("A", 6000)
    board.pico.onPin(WITH_LED.pins.RGB_R, () => beats.push(board.pico.millis))
    const [logs, clock] = watch(board, [LOG_COLOUR, CLOCK_COLOUR].map(toRgb565))
    board.run(8000)
    const lanes = Array.from({ length: LANES.count }, () => [])
    for (const drawing of logs)
        lanes[Math.floor((drawing.y - LANES.top) / LANES.height)].push(drawing)
    const rates = lanes.map(rateOf)
    const delays = beats
        .slice(0, -1)
        .map(beat => (clock.find(it => it.at > beat)?.endedAt ?? Infinity) - beat)
    return [
        row("Handheld: frames a second of the slowest of 15 wide sprites", Math.min(...rates), ""),
        timeRow("Handheld: the wait of a text among those", delays, "max"),
    ]
}
