import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { test } from "node:test"
import { button, openPage, readScreen, shows, startBench } from "../support/browser.js"
import { buildWithExample, EXAMPLE_FILES } from "../support/example.js"
import { scratchFolder } from "../system/tmux.js"

test("the manual's example is under 100 lines, passes its test, and plays in the page", async t => {
    assert.ok(EXAMPLE_FILES.reduce((sum, { text }) => sum + text.split("\n").length - 1, 0) < 100)
    const cwd = scratchFolder(t)
    buildWithExample(cwd)
    const { NODE_TEST_CONTEXT, ...env } = process.env
    assert.match(
        execFileSync(process.execPath, ["--test-reporter=tap", "test/host/moles.test.js"], {
            cwd,
            env,
        }).toString(),
        /# pass 1/,
    )

    const bench = await startBench(cwd)
    const page = await openPage(t, bench)
    t.after(bench.close)
    await page.keyboard.type("5")
    await button(page, "Start").click()
    await shows(page, /\(oo\)/)
    await page.keyboard.type("p")
    await shows(page, /PAUSED/)
    const hole = (await readScreen(page)).lines[11].match(/\(..\)/g).indexOf("(oo)")
    await page.keyboard.type("p")
    await button(page, ["Left", "Middle", "Right"][hole]).click()
    await shows(page, /SCORE 10/)
    await page.keyboard.type("myh")
    await shows(page, /HIGH SCORES: Moles[^]*1\. --- +10/)
})
