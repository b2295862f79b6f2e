/* global document, MutationObserver, requestAnimationFrame, window */
import { readdirSync, readFileSync } from "node:fs"
import { gzipSync } from "node:zlib"
import { DESKTOP, shows, startBench } from "../support/browser.js"
import { row, timeRow } from "./figures.js"

const LOADS = 5
const GAMES = 8

/** Runs in the page: notes when the title is up, and in which frame after its key each hop is. */
function watch() {
    const text = () => document.querySelector(".xterm-rows")?.textContent ?? ""
    const score = () => /SCORE \d+/.exec(text())?.[0]
    let [frames, keyAt, before] = [0, undefined, undefined]
    window.hops = []
    // This callback is ahead of the terminal's in each frame, so a change counts in its own frame.
    const count = () => requestAnimationFrame(count) && frames++
    count()
    window.addEventListener(
        "keydown",
        ({ key }) => ([keyAt, before] = key === "g" ? [] : [frames, score()]),
        { capture: true },
    )
    new MutationObserver(() => {
        if (text().includes("g start")) window.titleAt ??= performance.now()
        if (keyAt === undefined || score() === before) return
        window.hops.push(frames - keyAt)
        keyAt = undefined
    }).observe(document, { subtree: true, childList: true })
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
        await shows(page, /SCORE 0/)
        await page.keyboard.type("sdsd", { delay: 520 })
    }
    const hops = await page.evaluate("hops")
    await bench.close()
    const size = readdirSync("dist/web").reduce(
        (sum, name) => sum + gzipSync(readFileSync(`dist/web/${name}`)).length,
        0,
    )
    return [
        timeRow("Browser: load to title", loads, "max", 1500),
        row("Browser: the whole site, gzipped", size / 1000, 700, "KB"),
        row("Browser: key to paint, max", Math.max(...hops), 2, "frames", { samples: hops.length }),
    ]
}
