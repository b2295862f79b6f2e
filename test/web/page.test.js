/* global document, window */
import assert from "node:assert/strict"
import { resolve } from "node:path"
import { after, test } from "node:test"
import { pathToFileURL } from "node:url"
import { DESKTOP, openPage, panelSays, shows, startBench } from "../support/browser.js"

const bench = await startBench()
after(bench.close)

test("a signed score is still there after a reload", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.type("gss")
    await shows(page, /SCORE 20/)
    while ((await page.locator("#rgb-text").textContent()) !== "purple") {
        await page.keyboard.type("a", { delay: 100 })
    }
    await shows(page, /Top ten/)
    await page.keyboard.type("\nzxv\n")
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
    await shows(page, /SCORE 10/)
    await hide(true)
    await hide(false)
    await shows(page, /PAUSED/)
    await page.keyboard.type("pd")
    await shows(page, /SCORE 20/)
})

test("the buzzer makes no sound before the first key, and does after it", async t => {
    const page = await openPage(t, bench, DESKTOP, page =>
        page.addInitScript(() => {
            window.heard = []
            for (const name of ["AudioContext", "OscillatorNode"]) {
                window[name] = new Proxy(window[name], {
                    construct: (Class, args) => window.heard.push(name) && new Class(...args),
                })
            }
        }),
    )
    assert.deepEqual(await page.evaluate("heard"), [])
    await page.keyboard.type("2gs")
    await page.waitForFunction("heard.includes('OscillatorNode')")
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
