import assert from "node:assert/strict"
import { describe, test } from "node:test"
import { manualAsText } from "../../dist/games/bomb/print.js"
import { Contact } from "../../src/games/bomb/box.ts"
import { defuse } from "../support/defuser.js"
import { Expert } from "../support/expert.js"
import { EmulatedBox } from "./box.js"
import { absent } from "./cabinet.js"
import { listenToBuzzer } from "./parts.js"

describe("the bomb's box on an emulated Pico, with no computer", { skip: absent }, () => {
    test("is defused through its pins alone, with bouncing presses of 60 ms", async () => {
        const box = new EmulatedBox()
        box.arm()
        assert.equal(box.timer, 300)
        await defuse(box.hands, new Expert(manualAsText()))
        box.run(300)
        assert.equal(box.lcd.text().trim(), "DEFUSED")
        assert.deepEqual(
            [box.hands.see().strikes, box.lcd.rejected, box.panel.rgb],
            [0, 0, "purple"],
        )
    })

    test("reads its switches, waits for the hold button, and hides while paused", () => {
        const box = new EmulatedBox({ seconds: 615, strikes: 3 })
        box.set(Contact.Capacitor, true)
        box.arm()
        assert.deepEqual([box.lcd.text().trim(), box.timer], ["LET GO OF HOLD", undefined])
        box.set(Contact.Capacitor, false)
        box.run(900)
        assert.deepEqual([box.timer, box.panel.lives], [615, 4])
        const [text, latches] = [box.lcd.text(), box.chain.latches]
        box.run(1000)
        // A tick that a garbage collection makes late by a whole period is not made up for.
        assert.ok(Math.abs(box.chain.latches - latches - 100) <= 2)
        box.press()
        box.run(500)
        assert.deepEqual([box.lcd.text().trim(), box.timer], ["", undefined])
        box.press()
        box.run(500)
        assert.equal(box.lcd.text(), text)
    })

    test("ticks, marks a strike, and beeps until a button", () => {
        const box = new EmulatedBox({ strikes: 1 })
        const notes = listenToBuzzer(box.pico, box.file)
        const heard = action => {
            notes.length = 0
            action()
            return notes.map(({ hertz }) => Math.round(hertz))
        }
        box.arm()
        box.run(800)
        // Listening starts between two ticks, as one at the edge would be heard at both ends.
        notes.length = 0
        box.pico.run(1100, () => notes.length > 0)
        box.run(500)
        assert.deepEqual(heard(() => box.run(2000)).sort(), [1319, 988])
        assert.ok(Math.abs(notes[1].at - notes[0].at - 1000) < 10)
        assert.ok(heard(() => box.hands.press("Password", "enter")).includes(330))
        box.run(800)
        box.hands.press("Password", "enter")
        assert.ok(heard(() => box.run(800)).some(hertz => hertz < 100))
        box.run(400)
        assert.deepEqual(new Set(heard(() => box.run(3000))), new Set([2092]))
        // The first may have been heard only in part.
        const starts = notes.slice(1, 6).map(({ at }) => Math.round((at - notes[1].at) / 50) * 50)
        assert.deepEqual(starts, [0, 500, 1000, 1500, 2000])
        box.hands.press("Simon", 1)
        box.run(250)
        assert.deepEqual(
            heard(() => box.run(2000)),
            [],
        )
        assert.equal(box.lcd.text().trim(), "EXPLODED")
    })
})
