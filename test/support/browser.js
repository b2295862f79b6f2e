/* global document */
import assert from "node:assert/strict"
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { setTimeout as sleep } from "node:timers/promises"
import { chromium } from "playwright-core"

export const DESKTOP = { viewport: { width: 1280, height: 800 } }
export const PHONE = {
    viewport: { width: 390, height: 664 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
}

/** Starts `qbert web` and Chromium: the one that `CHROMIUM` names, or the one on the PATH. */
export async function startBench(cwd = ".", script = "dist/cli.js") {
    const server = spawn(process.execPath, [script, "web", "--port", "0"], { cwd })
    const [url] = /http\S+/.exec((await once(server.stdout, "data"))[0])
    const executablePath =
        process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim()
    const browser = await chromium.launch({ executablePath }).catch(error => {
        server.kill()
        throw error
    })
    return { url, browser, close: () => browser.close().then(() => server.kill()) }
}

/** Runs in the page: the words of the picture, or else the lines of the terminal. */
function wordsOnScreen() {
    if (document.querySelector("#screen").dataset.shows === "pictures")
        return document.querySelector("#picture").ariaLabel
    const rows = [...document.querySelectorAll(".xterm-rows > div")]
    return rows.map(row => row.textContent.replaceAll("\u00a0", " ").padEnd(80)).join("\n")
}

export async function readScreen(page) {
    const text = await page.evaluate(wordsOnScreen)
    return {
        lines: text.split("\n"),
        text,
        number: word => Number(new RegExp(`${word} (\\d+)`).exec(text)?.[1]),
    }
}

export async function shows(page, pattern) {
    const deadline = Date.now() + 15_000
    let text
    while (!pattern.test((text = await page.evaluate(wordsOnScreen))) && Date.now() < deadline)
        await sleep(20)
    assert.match(text, pattern)
}

export const button = (page, name) => page.getByRole("button", { name, exact: true })

export async function middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox()
    return { x: x + width / 2, y: y + height / 2 }
}

/** A finger that lands on the first point, moves through the others, and lifts after `millis`. */
export async function touch(page, points, millis = 100) {
    const session = await page.context().newCDPSession(page)
    for (const [i, point] of points.entries()) {
        await session.send("Input.dispatchTouchEvent", {
            type: i === 0 ? "touchStart" : "touchMove",
            touchPoints: [point],
        })
        await sleep(millis / points.length)
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
}

/** Taps each button for 100 ms, after a look at it. */
export async function tap(page, ...names) {
    for (const name of names) {
        await button(page, name).waitFor()
        await sleep(350)
        await touch(page, [await middleOf(button(page, name))])
    }
}

/** Where a character of a row of the title's menu is, in pictures. */
export async function menuSpot(page, row, column = 6) {
    const { x, y, width } = await page.locator("#picture").boundingBox()
    return { x: x + ((43 + 6 * column) * width) / 240, y: y + ((139 + 12 * row) * width) / 240 }
}

export async function tapRow(page, row, column) {
    await sleep(350)
    await touch(page, [await menuSpot(page, row, column)])
}

/** Opens the bench at its title. A fault in the page fails the test. */
export async function openPage(t, bench, device = DESKTOP, prepare = () => {}) {
    const context = await bench.browser.newContext(device)
    const page = await context.newPage()
    const faults = []
    page.on("pageerror", error => faults.push(error))
    t.after(async () => {
        await context.close()
        assert.deepEqual(faults, [])
    })
    await prepare(page)
    await page.goto(`${bench.url}?seed=3`)
    await shows(page, /g start|tap a row/)
    return page
}

/** Waits for one of the captions under the panel's parts. */
export const panelSays = (page, text) =>
    page.locator("#panel figcaption").getByText(text, { exact: true }).waitFor()
