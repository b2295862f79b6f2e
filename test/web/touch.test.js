// The page under a finger, on screens of each shape.
/* global document, getComputedStyle, innerHeight, innerWidth */
import assert from "node:assert/strict"
import { after, test } from "node:test"
import {
    button,
    menuSpot,
    middleOf,
    openPage,
    PHONE,
    readScreen,
    shows,
    startBench,
    tap,
    tapRow,
    touch,
} from "../support/browser.js"

const bench = await startBench()
after(bench.close)

const armed = page => page.locator("#timer", { hasText: /4:5/ }).waitFor()

/** Runs in the page: whatever is off the screen, covered, or too small to read or to hit. */
function misfits() {
    const faults = []
    for (const element of document.querySelectorAll(
        "button, a, .readout, legend, #picture, #status",
    )) {
        const { left, top, right, bottom, width, height } = element.getBoundingClientRect()
        const { visibility, fontSize } = getComputedStyle(element)
        const name = element.ariaLabel ?? element.textContent
        if (width === 0 || visibility === "hidden") continue
        if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
            faults.push(`${name} is outside`)
        else if (!element.contains(document.elementFromPoint(left + width / 2, top + height / 2)))
            faults.push(`${name} is covered`)
        if (parseFloat(fontSize) < 12 || (element.id === "picture" && width < 280))
            faults.push(`${name} is too small to read`)
        if (element.matches("button") && (width < 30 || height < 24))
            faults.push(`${name} is too small to hit`)
        if (element.scrollWidth > element.clientWidth + 1) faults.push(`${name} spills out`)
    }
    return faults
}

for (const [width, height] of [
    [360, 640],
    [390, 664],
    [664, 390],
    [1366, 625],
    [768, 1024],
    [800, 600],
    [1024, 690],
]) {
    test(`at ${width}x${height} each game fits, and the menu keeps still`, async t => {
        const page = await openPage(t, bench, { ...PHONE, viewport: { width, height } })
        const menu = await page.locator("#menu").boundingBox()
        for (const [keys, ready] of [
            ["", /tap a row/],
            ["g", /TIME/],
            ["m3g", /TURN/],
            ["my4g", /TIME 4:5/],
        ]) {
            await page.keyboard.type(keys)
            await shows(page, ready)
            assert.deepEqual(await page.evaluate(misfits), [])
            assert.deepEqual(await page.locator("#menu").boundingBox(), menu)
            assert.ok(keys === "" || (await button(page, "Pause").isVisible()))
        }
    })
}

test("a slow tap on Start cuts no wire, and a swipe presses nothing", async t => {
    const page = await openPage(t, bench, PHONE)
    await tapRow(page, 3)
    await page.getByRole("link", { name: "the manual" }).waitFor()
    await page.waitForTimeout(300)
    await touch(page, [await middleOf(button(page, "Start"))], 120)
    await armed(page)
    for (const from of [
        page.locator("#wires button").first(),
        button(page, "transmit"),
        button(page, "Title"),
    ]) {
        const { x, y } = await middleOf(from)
        await touch(
            page,
            [0, 15, 40, 70].map(up => ({ x, y: y - up })),
            160,
        )
    }
    await shows(page, /TIME 4:5[0-6][^]*STRIKES 0,/)
    assert.ok(await button(page, "Pause").isVisible())
    assert.equal(await page.locator(".cut").count(), 0)
    await tap(page, "transmit", "enter")
    await page.getByRole("img", { name: "Strike 1: lit" }).waitFor()
})

test("a hop is made as the finger lands", async t => {
    const page = await openPage(t, bench, PHONE)
    await tap(page, "Start")
    await page.waitForTimeout(600)
    const lifted = touch(page, [await middleOf(button(page, "Hop down-left"))], 1500).then(
        () => "lifted",
    )
    assert.equal(
        await Promise.race([lifted, shows(page, /\b10\. SCORE/).then(() => "hopped")]),
        "hopped",
    )
    await lifted
})

test("taps on fire after the end start nothing, and a score is signed by touch", async t => {
    const page = await openPage(t, bench, PHONE)
    await tapRow(page, 2)
    await tap(page, "Start", "Fire up")
    const fire = await middleOf(button(page, "Fire up"))
    for (let i = 0; i < 25; i++) await touch(page, [fire])
    await shows(page, /GAME OVER/)
    await tap(page, "Title")
    await tapRow(page, 0)
    await tap(page, "Start", "Hop down-left", "Title")
    await shows(page, /END THE GAME/)
    await tap(page, "Yes, end it", "High scores", "Sign it", "Z", "X", "Done")
    await shows(page, /1\. ZX\. +10/)
})

test("the manual fits a phone", async t => {
    const page = await openPage(t, bench, PHONE)
    await page.goto(`${bench.url}manual.html`)
    assert.equal(
        await page.locator("html").evaluate(html => html.scrollWidth),
        PHONE.viewport.width,
    )
})

test("the picture is the menu, and a phone is told of no key", async t => {
    const page = await openPage(t, bench, PHONE)
    await shows(page, /tap a row/)
    assert.equal(await button(page, "Theme").count(), 0)
    await tapRow(page, 3)
    await page.waitForTimeout(350)
    for (const column of [25, 25, 25, 19]) await touch(page, [await menuSpot(page, 2, column)])
    await shows(page, /< 5:30>/)
    // The rows move under a double tap, which chooses the shooter and does no more.
    await page.waitForTimeout(300)
    for (let i = 0; i < 2; i++) await touch(page, [await menuSpot(page, 0)], 40)
    await page.waitForTimeout(400)
    assert.ok(await button(page, "Start").isVisible())
    await tapRow(page, 2)
    await shows(page, /TURN 0/)
    assert.doesNotMatch((await readScreen(page)).text, /wasd|space|pause/)
    assert.equal(await button(page, "Next level").count(), 0)
    await tap(page, "Pause", "Title", "Yes, end it")
    await shows(page, /tap a row/)
})

test("a swipe over a shooter's pad costs no turn, and a tap does", async t => {
    const page = await openPage(t, bench, PHONE)
    await page.keyboard.type("3g")
    await shows(page, /TURN 0/)
    const { x, y } = await middleOf(button(page, "Fire up"))
    await touch(
        page,
        [0, 10, 25].map(down => ({ x, y: y + down })),
    )
    await tap(page, "Fire up", "Pause")
    await shows(page, /PAUSED[^]*TURN 1 /)
})

test("a tap on the demo leads to the title", async t => {
    const page = await openPage(t, bench, PHONE, page => page.clock.install())
    await page.clock.runFor(21_000)
    await shows(page, /DEMO.*tap for the title/)
    await tapRow(page, 0)
    await shows(page, /tap a row/)
})

test("a second finger works the box and Pause while the first holds the capacitor", async t => {
    const page = await openPage(t, bench, PHONE)
    await page.keyboard.type("4g")
    await armed(page)
    const session = await page.context().newCDPSession(page)
    const fingers = (type, ...touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints })
    const first = { ...(await middleOf(button(page, "hold"))), id: 1 }
    await fingers("touchStart", first)
    for (const [name, effect] of [
        ["transmit", /STRIKES 1[^]*draining/],
        ["Pause", /PAUSED/],
    ]) {
        const second = { ...(await middleOf(button(page, name))), id: 2 }
        await fingers("touchStart", first, second)
        await page.waitForTimeout(100)
        await fingers("touchEnd", second)
        await shows(page, effect)
    }
})

for (const [width, height] of [
    [390, 720],
    [683, 700],
    [1093, 510],
]) {
    test(`at ${width}x${height} an exploded box says why, and keeps its puzzles`, async t => {
        const page = await openPage(t, bench, { ...PHONE, viewport: { width, height } })
        await page.keyboard.type("4")
        for (const key of ["ArrowDown", "ArrowLeft", "ArrowLeft", "g"])
            await page.keyboard.press(key)
        await armed(page)
        const word = await page.locator("#password .readout").allTextContents()
        await tap(page, "enter")
        await page.getByText(/^BOOM! The password was \w{5}\.$/).waitFor()
        assert.deepEqual(await page.locator(".culprit .readout").allTextContents(), word)
        for (const text of [/^0 allowed$/, /^1\/\d, 0 pressed$/])
            assert.ok(await page.locator("#bomb").getByText(text).isVisible())
        assert.deepEqual(await page.evaluate(misfits), [])
    })
}
