import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { shows, startBench } from "../support/browser.js"
import { copyProject } from "../support/project.js"

/** Runs in the page. */
function hasColour(wanted) {
    const canvas = globalThis.document.querySelector("#picture")
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
    return new Uint32Array(data.buffer).filter(abgr => abgr === wanted).length > 3000
}

test("npm run dev -- web shows a mistake in large.art, and then the mended picture", async t => {
    const PINK = 0xffc080ff
    const cwd = copyProject(t, "dist")
    const path = join(cwd, "src/games/qbert/large.art")
    const art = readFileSync(path, "utf8")
    const bench = await startBench(cwd, "host/dev/main.js")
    t.after(bench.close)
    const page = await bench.browser.newPage()
    page.setDefaultTimeout(90_000)
    await page.goto(`${bench.url}?game=qbert`)
    await page.getByRole("status").filter({ hasText: "Running" }).waitFor()
    await shows(page, /TIME/)

    writeFileSync(path, art.replace("[Fresh]", "[Fresh] pink"))
    await page
        .getByRole("alert")
        .filter({ hasText: /large.art:\d+: \[Fresh\] has "pink"/ })
        .waitFor()
    writeFileSync(path, art.replace("[Fresh]", "[Fresh] swap=1m"))
    await page.waitForFunction(hasColour, PINK)
    await shows(page, /TIME/)
})
