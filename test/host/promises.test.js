// What a player can count on, in every mode and with every device.
import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { PadButton } from "../../src/cabinet/protocol.ts"
import { KEYS } from "../support/bomb.js"
import { advanceUntil } from "../support/cabinet.js"
import { DEVICES } from "../support/devices.js"
import { inMode, modeOf, PLACES } from "../support/modes.js"
import { table, tablesAfterPowerCycle } from "../support/scores.js"

const WITH_SOUND = { onTone() {} }

/** Runs `check` for each device and place. It gets what makes a fresh board there. */
function everywhere(promise, check) {
    describe(promise, () => {
        for (const [name, device] of Object.entries(DEVICES))
            test(`with ${name}`, async () => {
                for (const place of PLACES)
                    await check(() => inMode(place, WITH_SOUND, device.pickUp), device, place)
            })
    })
}

const hintsOn = ({ screen }) =>
    screen.lines.at(-1).replace("Top ten!", "").trim().split("   ").filter(Boolean)

/** What a press leads to. It has `tables` if anything was saved. */
async function outcomeOf(reach, device, input, how) {
    const board = await reach()
    const [mode, level, flash] = [modeOf(board), board.panel.digit, board.flash]
    const holdPauses = hintsOn(board).includes("hold to pause")
    await device.press(board, input, how)
    const hasSaved = Buffer.compare(board.flash, flash) !== 0
    // A name may begin with a double letter.
    const isLetter = modeOf(board) === "Signing" && /^[a-z]$/.test(input)
    return {
        holdPauses,
        hasChanged: hasSaved || modeOf(board) !== mode || board.panel.digit !== level,
        tables: hasSaved && (await tablesAfterPowerCycle({ flash: board.flash })),
        screen: isLetter || board.screen.text,
    }
}

everywhere(
    "a press that changes the screen does no more if doubled or held",
    async (reach, device, place) => {
        // It takes long to get there, and its keys are the demo's.
        if (place === "Resting") return
        for (const input of device.inputs(await reach())) {
            const once = await outcomeOf(reach, device, input)
            if (!once.hasChanged) continue
            for (const how of device.slips.filter(it => it !== "held" || !once.holdPauses)) {
                const slipped = await outcomeOf(reach, device, input, how)
                assert.deepEqual(slipped, once, `${place}: ${input}, ${how}`)
            }
        }
    },
)

const leadsTo =
    (...modes) =>
    after =>
        modes.includes(modeOf(after))
const staysAndChanges = (after, before) =>
    modeOf(after) === modeOf(before) && after.screen.picture !== before.screen.picture
/** Leaving a game that is on may ask first. */
const leavesFor = mode => (after, before) =>
    leadsTo(mode, ...(/Playing|Paused/.test(modeOf(before)) ? ["Asking"] : []))(after)

/** What the words after a key promise. */
const MEANINGS = [
    [/ (start|play this|play on|no, play on)$/, leadsTo("Playing")],
    [/ new game$/, leavesFor("Playing")],
    [/ (yes, end it|(for the )?title)$/, leavesFor("Title")],
    [/ quit$/, leavesFor("Off")],
    [/ (to )?pause$/, leadsTo("Paused")],
    [/ (select|(high )?scores)$/, leadsTo("Scores")],
    [/ stops the alarm$/, leadsTo("Over")],
    [/ signs it$/, leadsTo("Signing")],
    [/ done$/, after => leadsTo("Scores")(after) || /PLAYER 2/.test(after.screen.text)],
    [/ mute$/, after => hintsOn(after).includes("n unmute")],
    [/ a row$/, leadsTo("Playing", "Title")],
    [/( (choose|games|picks?|next|theme)|:? up to three( letters)?)$/, staysAndChanges],
    // With nothing to change or to erase, these two may do nothing.
    [/ (change|erase)$/, (after, before) => modeOf(after) === modeOf(before)],
]

/** The inputs that a hint's first words stand for. */
function inputsNamed(words, all) {
    if (words.startsWith("Any")) return all
    if (words === "letters") return ["x"]
    return words === "A tap" ? ["tap"] : words.split(/ or | /)
}

everywhere("the key that a hint names does what it says", async (reach, device, place) => {
    const before = await reach()
    for (const hint of hintsOn(before)) {
        const [words, isKept] = MEANINGS.find(([words]) => words.test(hint))
        const named = hint.endsWith("letters") ? "X" : hint.replace(words, "")
        const all = device.inputs(before)
        for (const input of inputsNamed(named, all)) {
            assert.ok([...all, "hold"].includes(input), `${place}: no ${input} for "${hint}"`)
            const after = await reach()
            await device.press(after, input)
            assert.ok(isKept(after, before), `${place}: ${hint}\n${after.screen.text}`)
        }
    }
})

/** What a player who wants the title looks for, the best first. */
const WAYS_BACK = [/title$/i, /yes, end it$/i, /pause$/, /alarm$/, /done$/i, / next$/]

everywhere("the hints and buttons lead back to the title", async (reach, device, place) => {
    const board = await reach()
    for (let presses = 0; modeOf(board) !== "Title"; presses++) {
        assert.ok(presses < 8, `${place}:\n${board.screen.text}`)
        const inputs = device.inputs(board)
        const offers = [...inputs, ...hintsOn(board)]
        const way = WAYS_BACK.flatMap(words => offers.filter(it => words.test(it)))[0]
        const takesAny = modeOf(board) === "Off" || way.startsWith("Any")
        const input = inputs.includes(way) ? way : takesAny ? inputs[0] : way.split(" ")[0]
        await device.press(board, input)
    }
})

test("a name that is typed at GAME OVER is the name, though t and m have other uses", async () => {
    const board = await inMode("Over")
    for (const key of "tom\r") await board.send(key, 150)
    assert.deepEqual(table(board.screen), ["TOM  10"])
})

test("taps on A that never stop get past GAME OVER", async () => {
    const board = await inMode("Playing, classic")
    const seen = new Set()
    for (let tap = 0; tap < 1000 && !seen.has("Signing"); tap++) {
        for (const buttons of [PadButton.A, 0]) {
            board.client.pad(buttons)
            await board.advance(100)
        }
        seen.add(modeOf(board))
    }
    assert.deepEqual([...seen], ["Playing", "Over", "Signing"])
})

test("the demo starts the game that it shows, whatever the title was set to", async () => {
    const board = await inMode("Demo", {}, board => board.send(`2${KEYS.right}`))
    await board.send("\r")
    assert.equal(modeOf(board), "Playing")
    assert.doesNotMatch(board.screen.text, /PLAYER/)
})

test("another button of a pad is no double, however soon it comes", async () => {
    const board = await inMode("Title")
    for (const buttons of [PadButton.A, 0, PadButton.Menu, 0]) {
        board.client.pad(buttons)
        await board.advance(60)
    }
    assert.equal(modeOf(board), "Paused")
})

test("a stick that is let go after the explosion leaves the alarm on", async () => {
    const board = await inMode("Playing, the bomb")
    board.client.pad(PadButton.Up)
    await advanceUntil(board, () => modeOf(board) === "Alarm", 120_000, 1000)
    board.client.pad(0)
    await board.advance(500)
    assert.equal(modeOf(board), "Alarm")
})
