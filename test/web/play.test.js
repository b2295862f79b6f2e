import assert from "node:assert/strict"
import { after, test } from "node:test"
import { execFileSync } from "node:child_process"
import { readBomb } from "../support/bomb.js"
import { openPage, panelSays, PHONE, readScreen, shows, startBench } from "../support/browser.js"
import { Expert } from "../support/expert.js"
import { solution } from "../support/shooter.js"

const bench = await startBench()
after(bench.close)

const part = (page, name) => page.locator(`[aria-label^="${name} "][aria-label$=pushbutton]`)
const pad = (page, name) => page.locator("#pad").getByRole("button", { name, exact: true })

test("Q*bert plays from the keyboard, and the panel follows in light and in words", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.type("gsd")
    await shows(page, /SCORE 20/)
    await panelSays(page, "4 lit")
    await panelSays(page, "digit 1")
    assert.deepEqual(
        await page.locator("#digit").evaluate(digit => digit.values),
        [0, 1, 1, 0, 0, 0, 0, 0],
    )
    await page.keyboard.type("aa")
    await panelSays(page, "3 lit")
    assert.deepEqual(
        await page.locator("#lives wokwi-led").evaluateAll(leds => leds.map(led => led.value)),
        [true, true, true, false],
    )
})

test("a click on the pause button pauses, and the keyboard still plays", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.type("2g")
    await shows(page, /ROUND 1/)
    await part(page, "pause").click()
    await shows(page, /PAUSED/)
    await panelSays(page, "blue")
    await page.locator("#bezel:focus-within").waitFor()
    await page.keyboard.type("ps")
    await shows(page, /SCORE 25/)
})

test("the hardware can be worked by keyboard alone", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.type("g")
    await shows(page, /SCORE 0/)
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await shows(page, /PAUSED/)
    await page.keyboard.press("Tab")
    await page.keyboard.press("Space")
    await panelSays(page, "green")
    await page.locator("#bezel:focus-within").waitFor()
})

/** The modules are drawn after the clock, so this lets a second pass. */
async function armedBomb(page) {
    await shows(page, /TIME 4:\d\d +STRIKES 0/)
    return readBomb(await readScreen(page))
}

test("the bomb's box appears, and its wires and buttons work", async t => {
    const page = await openPage(t, bench)
    assert.equal(await page.locator("#box").isVisible(), false)
    await page.keyboard.type("4g")
    const bomb = await armedBomb(page)
    const opened = page.context().waitForEvent("page")
    await page.getByRole("link", { name: /manual/ }).click()
    await (await opened).getByRole("heading", { name: "3 wires" }).waitFor()
    await (await opened).close()

    const wire = new Expert(execFileSync("node", ["dist/cli.js", "manual"]).toString()).wire(
        bomb.wires,
        bomb.serial,
    )
    const wrong = page.locator(".wire").nth(wire % bomb.wires.length)
    await wrong.click()
    await page.getByRole("img", { name: "Strike 1: lit" }).waitFor()
    assert.match(await wrong.textContent(), /cut/)
    await page
        .locator(".wire")
        .nth(wire - 1)
        .click()
    await shows(page, /Wires +DONE/)
    await page.locator("fieldset.done", { hasText: "Wires" }).waitFor()

    await part(page, "higher").click()
    await shows(page, new RegExp(`< (?!${bomb.frequency})\\d+ kHz`))
    const { frequency } = readBomb(await readScreen(page))
    await page.getByRole("img", { name: `${bomb.serial} ${frequency}` }).waitFor()

    await shows(page, /\b([5-9]|\d\d)% charging/)
    await part(page, "hold").hover()
    await page.mouse.down()
    await shows(page, /\b0% draining/)
    await page.mouse.up()
    await shows(page, /charging/)
})

test("on a phone, each game fits the width and plays by touch", async t => {
    const page = await openPage(t, bench, PHONE)
    const tap = async (...names) => {
        for (const name of names) await pad(page, name).tap()
    }
    const assertFits = async () => {
        const { x, width } = await page.locator(".xterm-screen").boundingBox()
        assert.ok(x >= 0 && x + width <= PHONE.viewport.width && width > 300, `${x} + ${width}`)
        const pageWidth = await page.locator("html").evaluate(html => html.scrollWidth)
        assert.equal(pageWidth, PHONE.viewport.width)
    }
    await tap("Start", "hop down-left", "hop down-right")
    await shows(page, /SCORE 20/)
    await assertFits()

    await tap("Title", "Arcade", "Start", "hop down-left")
    await shows(page, /SCORE 25/)

    await tap("Title", "Shooter", "Start")
    await shows(page, /MAP \d/)
    for (const key of solution(await readScreen(page))) {
        const index = "awsdjikl".indexOf(key)
        await tap(`${index < 4 ? "step" : "fire"} ${["left", "up", "down", "right"][index % 4]}`)
    }
    await tap("Next level")
    await shows(page, /LEVEL 2/)

    await tap("Title", "Bomb", "Start")
    const before = await armedBomb(page)
    await part(page, "higher").tap()
    await shows(page, new RegExp(`< (?!${before.frequency})\\d+ kHz`))
    await part(page, "lower").tap()
    await shows(page, `< ${before.frequency} kHz`)
    await assertFits()
})
