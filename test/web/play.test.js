// The page from a keyboard and a mouse.
/* global document, KeyboardEvent */
import assert from "node:assert/strict"
import { after, test } from "node:test"
import { manualAsText } from "../../dist/games/bomb/print.js"
import { readBomb } from "../support/bomb.js"
import {
    button,
    middleOf,
    openPage,
    panelSays,
    readScreen,
    shows,
    startBench,
} from "../support/browser.js"
import { Expert } from "../support/expert.js"

const bench = await startBench()
after(bench.close)

const score = (page, points) => shows(page, new RegExp(`\\b${points}\\. SCORE`))
const focused = page => page.evaluate("document.activeElement.ariaLabel")
/** Sends a key as a keyboard with another layout would, and tells whether the page has taken it. */
const sendKey = (page, init) =>
    page.evaluate(
        init =>
            !document.activeElement.dispatchEvent(
                new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
            ),
        init,
    )

async function armBomb(page) {
    await page.keyboard.type("4g")
    await shows(page, /TIME 4:\d\d[^]*STRIKES 0/)
    return readBomb(await readScreen(page))
}

test("Q*bert plays from the keyboard, and the panel follows in light and in words", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.type("gsd")
    await score(page, 20)
    await panelSays(page, "4 lit")
    await panelSays(page, "digit 1")
    assert.deepEqual(
        await page.locator("#digit").evaluate(digit => digit.values),
        [0, 1, 1, 0, 0, 0, 0, 0],
    )
    await page.keyboard.type("aa", { delay: 520 })
    await panelSays(page, "3 lit")
})

test("keys go by their place on any layout, and the browser keeps its own", async t => {
    const page = await openPage(t, bench)
    await sendKey(page, { code: "KeyG", key: "п" })
    await sendKey(page, { code: "Numpad1", key: "End" })
    await score(page, 10)
    const browserKeys = ["F5", "F6", "F11", "F12"].map(key => ({ key, code: key }))
    browserKeys.push(
        { code: "KeyR", key: "r", ctrlKey: true },
        { code: "KeyF", key: "f", ctrlKey: true },
        { code: "ArrowLeft", key: "ArrowLeft", altKey: true },
    )
    for (const key of browserKeys) assert.equal(await sendKey(page, key), false, key.key)
})

test("a double click on Start or Play on is one press, and the keys still play", async t => {
    const page = await openPage(t, bench)
    for (const [name, points] of [
        ["Start", 10],
        ["Play on", 20],
    ]) {
        await page.waitForTimeout(600)
        const { x, y } = await middleOf(button(page, name))
        await page.mouse.dblclick(x, y, { delay: 80 })
        await panelSays(page, "green")
        await page.keyboard.type("s")
        await score(page, points)
        await page.getByRole("button", { name: "pause button" }).click()
        await shows(page, /PAUSED/)
    }
    await panelSays(page, "4 lit")
})

test("a right click presses nothing", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.type("g")
    for (const name of ["Hop up-left", "Title"]) await button(page, name).click({ button: "right" })
    await page.keyboard.type("s")
    await shows(page, /\b10\. SCORE/)
    await panelSays(page, "4 lit")
})

test("the focus goes from a button that has gone to the one in its place", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.press("Tab")
    for (const next of ["Pause", "Play on", "Pause"]) {
        await page.keyboard.press("Space")
        await button(page, next).waitFor()
        assert.equal(await focused(page), next)
    }
    await page.keyboard.type("s")
    await score(page, 10)
})

test("the bomb's first wire is one key away, and keeps its colour and the focus when cut", async t => {
    const page = await openPage(t, bench)
    const { wires, serial } = await armBomb(page)
    const right = new Expert(manualAsText()).wire(wires, serial)
    await page.keyboard.press("Escape")
    for (let wire = 1; wire < right; wire++) await page.keyboard.press("ArrowDown")
    const name = await focused(page)
    for (let i = 0; i < 2; i++) await page.keyboard.press("Space")
    await shows(page, /Wires +DONE[^]*p pause/)
    await page.locator("#wires.done").waitFor()
    assert.equal(await focused(page), `${name}, cut`)
    await page.keyboard.press("Tab")
    assert.equal(await focused(page), "red")
})

test("each of the bomb's modules has a readout that agrees with the terminal", async t => {
    const page = await openPage(t, bench)
    const before = await armBomb(page)
    for (const name of ["higher", "turn up"]) await button(page, name).click()
    await shows(page, new RegExp(`< (?!${before.frequency})\\d+ kHz`))
    await page.waitForTimeout(300)
    const { frequency, password, display, labels, serial } = readBomb(await readScreen(page))
    const read = async selector => (await page.locator(selector).allTextContents()).join("")
    assert.deepEqual(
        await Promise.all(
            [
                "[aria-label=Frequency]",
                "#password .readout",
                "[aria-label=Display]",
                "#memory button",
                "[aria-label^=Serial]",
            ].map(read),
        ),
        [`${frequency} kHz`, password, display, labels.join(""), serial],
    )
    await shows(page, /\b([5-9]|\d\d)% charging/)
    await page.waitForFunction("document.querySelector('meter').value >= 5")
    await button(page, "hold").hover()
    await page.mouse.down()
    await shows(page, /\b0% draining/)
    await page.mouse.move(0, 0)
    await page.mouse.up()
    await shows(page, /charging/)
})
