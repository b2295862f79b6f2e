// The page under a finger, on screens of each shape.
/* global document, getComputedStyle, innerHeight, innerWidth */
import assert from "node:assert/strict"
import { after, test } from "node:test"
import {
    button,
    middleOf,
    openPage,
    PHONE,
    shows,
    startBench,
    tap,
    touch,
} from "../support/browser.js"

const bench = await startBench()
after(bench.close)

const armed = page => page.locator("#timer", { hasText: /4:5/ }).waitFor()

/** Runs in the page: whatever is off the screen, covered, or too small to read or to hit. */
function misfits() {
    const faults = []
    for (const element of document.querySelectorAll("button, .readout, legend, #picture")) {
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
        if (element.matches("button") && Math.min(width, height) < 24)
            faults.push(`${name} is too small to hit`)
    }
    return faults
}

for (const [width, height] of [
    [390, 664],
    [664, 390],
    [1366, 625],
    [768, 1024],
]) {
    test(`at ${width}x${height} each game fits, and the menu keeps still`, async t => {
        const page = await openPage(t, bench, { ...PHONE, viewport: { width, height } })
        const menu = await page.locator("#menu").boundingBox()
        for (const [keys, ready] of [
            ["", /g start/],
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
    await tap(page, "Bomb")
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
    await shows(page, /TIME 4:5[0-6][^]*STRIKES 0,[^]*p pause/)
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
    await tap(page, "Shooter", "Start", "Fire up")
    const fire = await middleOf(button(page, "Fire up"))
    for (let i = 0; i < 25; i++) await touch(page, [fire])
    await shows(page, /GAME OVER/)
    await tap(
        page,
        "Title",
        "Q*bert",
        "Start",
        "Hop down-left",
        "Title",
        "High scores",
        "Sign it",
        "Z",
        "X",
        "Done",
    )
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
