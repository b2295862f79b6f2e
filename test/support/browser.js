import assert from "node:assert/strict"
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { chromium } from "playwright-core"

export const DESKTOP = { viewport: { width: 1280, height: 800 } }
export const PHONE = {
    viewport: { width: 390, height: 780 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
}

/** Starts `qbert web` and Chromium: the one that `CHROMIUM` names, or the one on the PATH. */
export async function startBench() {
    const server = spawn(process.execPath, ["dist/cli.js", "web", "--port", "0"])
    const [url] = /http\S+/.exec((await once(server.stdout, "data"))[0])
    const executablePath =
        process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim()
    const browser = await chromium.launch({ executablePath }).catch(error => {
        server.kill()
        throw error
    })
    return { url, browser, close: () => browser.close().then(() => server.kill()) }
}

/** The page's terminal, as the test helpers read one. */
export async function readScreen(page) {
    const rows = await page.locator(".xterm-rows > div").allTextContents()
    const lines = rows.map(row => row.replaceAll("\u00a0", " ").padEnd(80))
    const text = lines.join("\n")
    return { lines, text, number: word => Number(new RegExp(`${word} (\\d+)`).exec(text)?.[1]) }
}

export function shows(page, pattern) {
    return page.locator(".xterm-rows").filter({ hasText: pattern }).waitFor({ timeout: 15_000 })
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
    await shows(page, /g start/)
    return page
}

/** Waits for one of the captions under the panel's parts. */
export const panelSays = (page, text) =>
    page.locator("#panel figcaption").getByText(text, { exact: true }).waitFor()
