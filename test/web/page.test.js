/* global AudioContext, document, OscillatorNode, window */
import assert from "node:assert/strict"
import { resolve } from "node:path"
import { after, test } from "node:test"
import { pathToFileURL } from "node:url"
import { startSimulator } from "devicescript-qbert"
import { LargeStage } from "../support/stage.js"
import { DESKTOP, openPage, panelSays, readScreen, shows, startBench } from "../support/browser.js"

const bench = await startBench()
after(bench.close)

test("a signed score is still there after a reload", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.type("gss")
    await shows(page, /\b20\. SCORE/)
    while ((await page.locator("#rgb-text").textContent()) !== "purple") {
        await page.keyboard.type("a", { delay: 100 })
    }
    await shows(page, /Top ten/)
    await page.keyboard.type("\nzxv\n", { delay: 50 })
    await shows(page, /1\. ZXV +20/)
    await page.reload()
    await shows(page, /g start/)
    await page.keyboard.type("h")
    await shows(page, /1\. ZXV +20/)
})

test("a hidden tab pauses the game, which waits for its player", async t => {
    const page = await openPage(t, bench)
    const hide = hidden =>
        page.evaluate(value => {
            Object.defineProperty(document, "hidden", { value, configurable: true })
            document.dispatchEvent(new Event("visibilitychange"))
        }, hidden)
    await page.keyboard.type("gs")
    await shows(page, /\b10\. SCORE/)
    await hide(true)
    await hide(false)
    await shows(page, /PAUSED/)
    await page.keyboard.type("pd")
    await shows(page, /\b20\. SCORE/)
})

test("the buzzer is silent before the first key, and then plays each tune's notes in turn", async t => {
    const page = await openPage(t, bench, DESKTOP, page =>
        page.addInitScript(() => {
            window.heard = []
            const { start, stop } = OscillatorNode.prototype
            OscillatorNode.prototype.start = function () {
                window.heard.push(
                    (this.note = { hertz: this.frequency.value, at: performance.now() }),
                )
                start.call(this)
            }
            OscillatorNode.prototype.stop = function (when) {
                this.note.millis ??= 1000 * (when - this.context.currentTime)
                stop.call(this, when)
            }
        }),
    )
    assert.deepEqual(await page.evaluate("heard"), [])
    await page.keyboard.type("2g", { delay: 400 })
    await page.waitForFunction("heard.length >= 4")
    const heard = (await page.evaluate("heard")).slice(0, 4)
    // The start tune opens with G4, C5, E5 and a G5 of twice their length.
    const semitones = heard.map(({ hertz }) => Math.round(12 * Math.log2(hertz / 440)))
    assert.deepEqual(semitones, [-2, 3, 7, 10])
    assert.deepEqual(
        heard.map(({ millis }) => Math.round(millis / 60) * 60),
        [60, 60, 60, 120],
    )
})

test("a game that is on when the tab closes enters its score", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.type("gs")
    await shows(page, /\b10\. SCORE/)
    await page.reload()
    await shows(page, /g start/)
    await page.keyboard.type("h")
    await shows(page, /1\. --- +10/)
})

test("with full storage play goes on, one line says so, and saving resumes", async t => {
    const page = await openPage(t, bench)
    await page.evaluate(() => {
        for (let size = 1 << 22; size >= 1;) {
            try {
                localStorage.setItem(`filler${localStorage.length}`, "x".repeat(size))
            } catch {
                size >>= 1
            }
        }
    })
    await page.keyboard.type("gsmh", { delay: 100 })
    await page
        .getByRole("alert")
        .filter({ hasText: /Not saved.*storage is full/ })
        .waitFor()
    await shows(page, /1\. --- +10/)
    await page.evaluate("localStorage.clear()")
    await page.getByRole("alert").waitFor({ state: "hidden" })
    await page.reload()
    await shows(page, /g start/)
    await page.keyboard.type("h")
    await shows(page, /1\. --- +10/)
})

test("the canvas has the pixels that the board's screen is checked against", async t => {
    const page = await openPage(t, bench)
    const stage = new LargeStage()
    const board = await startSimulator({ seed: 3, pictures: true, onTone() {} })
    board.client.options.onStage = bytes => stage.read(bytes, 0)
    board.type("gp")
    await board.advance(1000)
    await page.keyboard.type("gp")
    await shows(page, /PAUSED[^]*2:00/)
    await page.waitForTimeout(500)
    const canvas = await page
        .locator("#picture")
        .evaluate(it => [...it.getContext("2d").getImageData(0, 0, 240, 240).data])
    const wrong = stage
        .pixelsAt(1000)
        .filter(
            (rgb, i) =>
                rgb !== ((canvas[4 * i] << 16) | (canvas[4 * i + 1] << 8) | canvas[4 * i + 2]),
        )
    assert.equal(wrong.length, 0)
})

/** A page with a controller. Resolves with what holds one of its inputs at each of some values in turn. */
async function withController(t, pad, prepare = () => {}) {
    const page = await openPage(t, bench, DESKTOP, async page => {
        await prepare(page)
        await page.addInitScript(pad => {
            window.pad = { index: 1, ...pad }
            window.pad.buttons = Array.from({ length: 16 }, () => ({ pressed: false }))
            navigator.getGamepads = () => [null, window.pad]
        }, pad)
    })
    await page.evaluate(
        "dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }))",
    )
    async function work(input, ...values) {
        for (const value of values) {
            await page.evaluate(`pad.${input} = ${JSON.stringify(value)}`)
            await page.waitForTimeout(150)
        }
    }
    return { page, work }
}

test("a game controller starts a game, hops straight or towards a cube, and pauses", async t => {
    const { page, work } = await withController(t, { mapping: "standard", axes: [0.1, 0] })
    await work("buttons[0].pressed", true, false)
    await work("axes", [0.1, 0.9], [0.1, 0.1], [0, 0], [0.5, 0.5], [0, 0])
    await shows(page, /Menu pause[^]*\b20\. SCORE/)
    await work("buttons[9].pressed", true, false)
    await shows(page, /PAUSED/)
    await panelSays(page, "4 lit")
})

test("an unknown device's axis that rests at its end does nothing, and its hat is a d-pad", async t => {
    const axes = [0, 1, 0, 0, 0, 0, 0, 0, 0, 9 / 7]
    const { page, work } = await withController(t, { mapping: "", axes })
    await page.waitForTimeout(600)
    assert.match((await readScreen(page)).text, /g start/)
    await work("axes[9]", 1 / 7, 9 / 7)
    await shows(page, /A start[^]*players/)
})

test("where a controller's button allows no sound, the page says what to press", async t => {
    const { page, work } = await withController(t, { mapping: "standard", axes: [0, 0] }, page =>
        page.addInitScript(() => {
            AudioContext.prototype.resume = () => new Promise(() => {})
            Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" })
        }),
    )
    await work("buttons[0].pressed", true, false)
    await page.getByRole("status").filter({ hasText: "For sound, click" }).waitFor()
})

test("the built site runs from a folder, and asks for nothing outside it", async t => {
    const folder = `${pathToFileURL(resolve("dist/web"))}/`
    const requests = []
    const page = await openPage(t, { ...bench, url: `${folder}index.html` }, DESKTOP, page =>
        page.on("request", request => requests.push(request.url())),
    )
    await page.keyboard.type("g")
    await panelSays(page, "4 lit")
    assert.deepEqual(requests.map(url => url.replace(folder, "")).sort(), [
        "bench.css",
        "bench.js",
        "index.html?seed=3",
    ])
})

test("the server gives the site with its licence notices, and no other file", async () => {
    assert.match(bench.url, /^http:\/\/127\.0\.0\.1:/)
    const notices = await (await fetch(`${bench.url}licences.txt`)).text()
    for (const name of ["@devicescript/cli", "@wokwi/elements", "@xterm/xterm", "jacdac-ts"]) {
        assert.match(notices, new RegExp(`^${name} [\\d.]+\\n\\n[^]{0,300}Copyright`, "m"))
    }
    assert.equal((await fetch(`${bench.url}..%2fcli.js`)).status, 404)
})
