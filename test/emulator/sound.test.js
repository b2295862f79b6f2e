// Pitch and rhythm, measured from the edges on the buzzer's pin.
import assert from "node:assert/strict"
import { before, describe, test } from "node:test"
import { absent, EmulatedCabinet } from "./cabinet.js"
import { listenToBuzzer } from "./parts.js"

/** Q*bert's start tune: each note's pitch in Hz, its start, and its length in ms. */
const START = [
    [392.0, 0, 60],
    [523.3, 60, 60],
    [659.3, 120, 60],
    [784.0, 240, 120],
    [659.3, 360, 60],
    [880.0, 480, 120],
    [698.5, 600, 60],
    [987.8, 720, 60],
    [784.0, 780, 60],
    [1046.5, 840, 180],
]
/** A sixth of the shortest note. Any more is heard as a limp. */
const SLACK_MILLIS = 10

const cents = (hertz, wanted) => Math.abs(1200 * Math.log2(hertz / wanted))

describe("the buzzer of an emulated Pico", { skip: absent }, () => {
    let cabinet, tones

    function hear(keys, millis) {
        tones.length = 0
        cabinet.usb.type(keys)
        cabinet.run(millis)
        return [...tones]
    }

    before(() => {
        cabinet = new EmulatedCabinet()
        tones = listenToBuzzer(cabinet.pico, cabinet.file)
        cabinet.await(cabinet.usb, /Sound on/, 6000)
        hear("2", 400)
    })

    test("plays the start tune in tune and in time, with its rests and long notes", () => {
        const heard = hear("g", 1450)
        assert.equal(heard.length, START.length)
        heard.forEach(({ hertz, at, endedAt }, i) => {
            const [wantedHertz, start, length] = START[i]
            assert.ok(cents(hertz, wantedHertz) < 3, `note ${i} is ${hertz} Hz`)
            assert.ok(Math.abs(at - heard[0].at - start) < SLACK_MILLIS, `note ${i} starts off`)
            assert.ok(Math.abs(endedAt - at - length) < SLACK_MILLIS, `note ${i} ends off`)
        })
    })

    test("sounds a hop only after Q has gone out", () => {
        let shownAt
        cabinet.usb.onOutput = () => (shownAt ??= cabinet.pico.millis)
        const heard = hear("s", 400)
        assert.deepEqual(
            heard.map(({ hertz }) => Math.round(hertz)),
            [440, 659],
        )
        assert.ok(heard[0].at > shownAt)
    })

    test("slides down two octaves for a fall, and lands on a C2", () => {
        const heard = hear("a", 770)
        const [scream, thud] = [heard.slice(0, -1), heard.at(-1)]
        assert.ok(scream.length >= 10 && cents(scream[0].hertz, 1046.5) < 3)
        assert.ok(cents(scream.at(-1).hertz, 261.6) < 3 && cents(thud.hertz, 65.41) < 3)
        scream.slice(1).forEach(({ hertz, at }, i) => {
            assert.ok(hertz < scream[i].hertz && at - scream[i].endedAt < SLACK_MILLIS)
        })
    })
})
