import { cpSync } from "node:fs"
import { test } from "node:test"
import { button, openPage, readScreen, shows, startBench } from "../support/browser.js"
import { copyProject, newGame, nodeIn, save } from "../support/project.js"

test("games of one's own play in the page, in text and in pictures", async t => {
    const cwd = copyProject(t)
    cpSync("test/host/fixtures/moles", `${cwd}/src/games/moles`, { recursive: true })
    save(cwd, { "src/games/list.json": '["moles"]' })
    newGame(cwd, "gems")
    nodeIn(cwd, "host/build/build.js")
    const bench = await startBench(cwd)
    const page = await openPage(t, bench)
    t.after(bench.close)

    await button(page, "Start").click()
    await shows(page, /\(oo\)/)
    await page.keyboard.type("p")
    await shows(page, /PAUSED/)
    const hole = (await readScreen(page)).lines[11].match(/\(..\)/g).indexOf("(oo)")
    await button(page, "Play on").click()
    // A click any sooner could be half of a double click.
    await page.waitForTimeout(400)
    await button(page, ["Left", "Middle", "Right"][hole]).click()
    await shows(page, /SCORE 10/)
    await page.keyboard.type("myh")
    await shows(page, /1\. --- +10/)

    await page.goto(`${bench.url}?game=gems`)
    await shows(page, /LIVES/)
    await button(page, "Left").waitFor()
})
