/* global CanvasRenderingContext2D, document, requestAnimationFrame, window */
import { readdirSync, readFileSync } from "node:fs"
import { gzipSync } from "node:zlib"
import { DESKTOP, shows, startBench } from "../support/browser.js"
import { row, timeRow } from "./figures.js"

const LOADS = 5
const GAMES = 8

/** Runs in the page: notes when the title is up, in which frame after its key each hop is, and each frame's time. */
function watch() {
    const text = () => document.querySelector("#picture").ariaLabel ?? ""
    const score = () => /\d+\. SCORE/.exec(text())?.[0]
    let [keyAt, before] = []
    Object.assign(window, { hops: [], times: [] })
    // This callback is ahead of the painter's in each frame, so a change counts in its own frame.
    const count = time => requestAnimationFrame(count) && window.times.push(time)
    requestAnimationFrame(count)
    window.addEventListener(
        "keydown",
        ({ key }) => ([keyAt, before] = "sd".includes(key) ? [window.times.length, score()] : []),
        { capture: true },
    )
    const { putImageData } = CanvasRenderingContext2D.prototype
    CanvasRenderingContext2D.prototype.putImageData = function (...args) {
        putImageData.apply(this, args)
        if (text().includes("g start")) window.titleAt ??= performance.now()
        if (keyAt === undefined || score() === before) return
        window.hops.push(window.times.length - keyAt)
        keyAt = undefined
    }
}

/** The share of a minute's frames that never came, while Arcade plays its demo. */
async function droppedPercent(page) {
    await page.keyboard.type("m")
    await page.waitForTimeout(19_000)
    await shows(page, /DEMO/)
    await page.evaluate("times.length = 0")
    await page.waitForTimeout(60_000)
    const times = await page.evaluate("times")
    return Math.max(0, 100 - (100 * (times.length - 1)) / ((times.at(-1) - times[0]) * 0.06))
}

export async function web(seed) {
    const bench = await startBench()
    const loads = []
    let page
    for (let i = 0; i < LOADS; i++) {
        await page?.close()
        // Each page has a context, and so a cache, of its own.
        page = await bench.browser.newPage(DESKTOP)
        await page.addInitScript(watch)
        await page.goto(`${bench.url}?seed=${seed}`)
        loads.push(await (await page.waitForFunction("window.titleAt")).jsonValue())
    }
    for (let game = 0; game < GAMES; game++) {
        await page.keyboard.type("g")
        await shows(page, /\b0\. SCORE/)
        await page.keyboard.type("sdsd", { delay: 520 })
    }
    const hops = await page.evaluate("hops")
    const dropped = await droppedPercent(page)
    await bench.close()
    const size = readdirSync("dist/web").reduce(
        (sum, name) => sum + gzipSync(readFileSync(`dist/web/${name}`)).length,
        0,
    )
    return [
        timeRow("Browser: load to title", loads, "max"),
        row("Browser: the whole site, gzipped", size / 1000, "KB"),
        row("Browser: frames dropped in a minute of Arcade", dropped, "%"),
        row("Browser: key to paint, max", Math.max(...hops), "frames", hops.length),
    ]
}
