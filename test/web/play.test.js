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

test("a Cyrillic layout and a keypad play, and the browser keeps its own keys", async t => {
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

/** Where three layouts have some letters; and, as `[key, code]`, one key that hops down and one that is idle. */
const LAYOUTS = {
    QWERTZ: { y: "KeyZ", m: "KeyM", p: "KeyP", down: ["s", "KeyS"], idle: ["z", "KeyY"] },
    AZERTY: { y: "KeyY", m: "Semicolon", p: "KeyP", down: ["&", "Digit1"], idle: [",", "KeyM"] },
    Dvorak: { y: "KeyT", m: "KeyM", p: "KeyR", down: ["o", "KeyS"], idle: ["l", "KeyP"] },
}

for (const [name, layout] of Object.entries(LAYOUTS)) {
    test(`on ${name} a key is the letter that it types, or else hops as its place would`, async t => {
        const page = await openPage(t, bench)
        const press = (key, code = layout[key]) => sendKey(page, { key, code })
        await page.keyboard.type("2g")
        await press(...layout.idle)
        await press(...layout.down)
        await score(page, 25)
        await panelSays(page, "green")
        await press("p")
        await shows(page, /PAUSED/)
        await page.waitForTimeout(350)
        await press("p")
        await press("m")
        await shows(page, /END THE GAME/)
        if (name === "QWERTZ") await press(...layout.idle)
        assert.match((await readScreen(page)).text, /END THE GAME/)
        await press("y")
        await shows(page, /g start/)
    })
}

test("the address is read as the command's options are, and a mistake in it is named", async t => {
    const page = await openPage(t, bench)
    for (const [search, wanted] of [
        ["?game=Arcade&level=3", /LEVEL 3\. ROUND 1/],
        ["?level=2", /LEVEL 2\. TIME/],
    ]) {
        await page.goto(bench.url + search)
        await shows(page, wanted)
    }
    for (const [search, hasText] of [
        ["?game=pacman", /pacman.*Choose from qbert, arcade/],
        ["?game=arcade&level=99", /has no level 99/],
        ["?seed=x", /seed=x.*Give a whole number/],
    ]) {
        await page.goto(bench.url + search)
        await page.getByRole("status").filter({ hasText }).waitFor()
        await shows(page, /g start/)
    }
})

test("Tab lends the focus to a button, and Enter is the screen's again once it has pressed that", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.press("Tab")
    assert.equal(await focused(page), "Start")
    await page.keyboard.press("Enter")
    await panelSays(page, "green")
    assert.equal(await focused(page), "Game screen")
    await page.keyboard.type("smh", { delay: 100 })
    await page.keyboard.type("\nzx\n", { delay: 100 })
    await shows(page, /1\. ZX\. +10/)
})

test("a button that the keyboard presses makes no move in the game", async t => {
    const page = await openPage(t, bench)
    const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key, { delay: 600 })
    }
    await press("Tab", "Enter", "s")
    await score(page, 10)
    await press("p", "Tab")
    assert.equal(await focused(page), "Play on")
    await press("Space", "d")
    await score(page, 20)
    assert.doesNotMatch((await readScreen(page)).text, /FELL OFF/)
})

test("an Enter that is doubled or held on a button acts on no other screen", async t => {
    const page = await openPage(t, bench)
    for (const [gaps, isHeld] of [
        [[100], false],
        [[500, 30, 30], true],
    ]) {
        await page.keyboard.type("2gm")
        await shows(page, /END THE GAME/)
        await button(page, "Yes, end it").focus()
        await page.keyboard.down("Enter")
        for (const gap of gaps) {
            if (!isHeld) await page.keyboard.up("Enter")
            await page.waitForTimeout(gap)
            await page.keyboard.down("Enter")
        }
        await page.keyboard.up("Enter")
        await page.waitForTimeout(300)
        assert.match((await readScreen(page)).text, /g start/)
    }
})

test("the screen and the box have one focus, which a click moves and the manual leaves alone", async t => {
    const page = await openPage(t, bench)
    const { wires, serial } = await armBomb(page)
    const hasFocus = async name => {
        await shows(page, new RegExp(`> ${name}`))
        await page.locator(`#${name.toLowerCase()}[aria-current=true]`).waitFor()
    }
    await page.keyboard.type(`${new Expert(manualAsText()).wire(wires, serial)}`)
    await page.locator("#wires.done").waitFor()
    await button(page, "higher").click()
    await hasFocus("Morse")
    const [manual] = await Promise.all([
        page.context().waitForEvent("page"),
        page.getByRole("link", { name: "Manual" }).click(),
    ])
    await manual.close()
    await page.keyboard.press("Tab")
    await hasFocus("Capacitor")
    await page.keyboard.press("Escape")
    assert.equal(await focused(page), "Pause")
})

for (const key of ["Space", "Tab", "Delete"])
    test(`${key} stops the alarm and does nothing else, even after a click on a wire`, async t => {
        const page = await openPage(t, bench)
        await page.keyboard.type("4")
        for (const arrow of ["Down", "Left", "Left"]) await page.keyboard.press(`Arrow${arrow}`)
        await page.keyboard.type("g")
        await shows(page, /TIME 4:\d\d/)
        const { wires, serial } = readBomb(await readScreen(page))
        const wrong = new Expert(manualAsText()).wire(wires, serial) % wires.length
        await page.locator("#wires button").nth(wrong).dblclick()
        await shows(page, /Any key stops the alarm/)
        await page.keyboard.press(key)
        await shows(page, /EXPLODED[^]*g new game/)
    })

test("a double click on Simon's right colour is one press, and shows", async t => {
    const page = await openPage(t, bench)
    const { serial } = await armBomb(page)
    const lamp = await (
        await page.waitForFunction(() => document.querySelector("#simon .lit")?.dataset.colour)
    ).jsonValue()
    const answer = new Expert(manualAsText()).simon(lamp[0].toUpperCase(), serial, 0)
    await page.locator("#simon button").nth("RBGY".indexOf(answer)).dblclick({ delay: 60 })
    await page
        .locator("#simon")
        .getByText(/^2\/\d, 0 pressed$/)
        .waitFor()
    await page.waitForTimeout(300)
    assert.equal((await readScreen(page)).number("STRIKES"), 0)
})

test("classic Q*bert's buttons ask first, also when the keyboard presses them", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.type("gs")
    await button(page, "New game").press("Space")
    await shows(page, /END THE GAME[^]*y yes, end it/)
})

test("in text too, a click chooses a row and changes a setting", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.type("t")
    await shows(page, /> 1 Q\*bert/)
    const { x, y, width, height } = await page.locator(".xterm-screen").boundingBox()
    for (const [words, effect] of [
        ["Bomb", /> 4 Bomb/],
        ["0>", /< 5:15>/],
    ]) {
        const { lines } = await readScreen(page)
        const row = lines.findIndex(line => line.includes(words))
        const column = lines[row].indexOf(words) + 1
        await page.mouse.click(x + (column * width) / 80, y + ((row + 0.5) * height) / 24)
        await shows(page, effect)
        await page.waitForTimeout(350)
    }
})

test("the licences open beside the game", async t => {
    const page = await openPage(t, bench)
    await page.keyboard.type("gs")
    await Promise.all([
        page.context().waitForEvent("page"),
        page.getByRole("link", { name: "Licences" }).click(),
    ])
    await score(page, 10)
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
