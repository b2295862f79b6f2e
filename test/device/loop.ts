import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { chipOf } from "../../src/cabinet/chip"
import { createOutbox } from "../../src/cabinet/outbox"
import { NEVER } from "../../src/common/time"
import { Random } from "../../src/games/random"
import { allowWork, countWork, isBusy } from "../../src/loop/budget"
import { createLoop, SetAlarm } from "../../src/loop/loop"
import { beginPacket, countHeartbeat, countPacket } from "../../src/loop/packets"
import { Priority } from "../../src/loop/tuning"

const loopOn = (archId: string) => createLoop(chipOf(archId, () => {}))

/** How many characters a chip's loop logs while it waits for one alarm. */
async function loggedFor(archId: string, priority: Priority, millis: number) {
    let characters = 0
    const loop = createLoop(chipOf(archId, line => (characters += line.length)))
    const setAlarm = loop.alarm(priority, () => {})
    // On a board, the clock has stood still for as long as the last test has worked.
    await ds.sleep(0)
    setAlarm(ds.millis() + millis)
    await ds.sleep(20)
    setAlarm(NEVER)
    return characters
}

describe("loop", () => {
    test("keeps only a Pico awake, by its log, and only through a short wait", async () => {
        const logged: string[] = []
        for (const archId of ["rp2040", "rp2040w", "esp32", "esp32s2", "wasm"])
            if ((await loggedFor(archId, Priority.Clock, 50)) > 0) logged.push(archId)
        expect(logged.join()).toBe("rp2040,rp2040w")
        expect(await loggedFor("rp2040", Priority.Clock, 1500)).toBe(0)
    })

    test("lets an idle Pico sleep, but only while a computer's heartbeat would revive it", async () => {
        expect((await loggedFor("rp2040", Priority.Idle, 500)) > 0).toBe(true)
        countHeartbeat()
        expect(await loggedFor("rp2040", Priority.Idle, 500)).toBe(0)
        expect((await loggedFor("rp2040", Priority.Clock, 500)) > 0).toBe(true)
    })

    test("knows which chips have a heap to cut up, and which can repeat a START", () => {
        const facts = ["rp2040", "esp32c3", "esp32s2", "wasm"].map(archId => {
            const chip = chipOf(archId, () => {})
            return `${chip.hasSpareHeap} ${chip.repeatedStart}`
        })
        expect(facts.join()).toBe("true true,true false,false false,false false")
    })

    test("rings each alarm once, in the order of their times, and none that is called off", async () => {
        const loop = loopOn("rp2040")
        let rung = ""
        const start = ds.millis()
        const [a, b, c] = ["a", "b", "c"].map(name =>
            loop.alarm(Priority.Clock, () => (rung += name)),
        )
        a(start + 5)
        a(start + 200)
        b(start + 10)
        c(start + 100)
        b(NEVER)
        await ds.sleep(400)
        expect(rung).toBe("ca")
    })

    test("goes by priority, and not by the order in which things were made or woken", async () => {
        const loop = loopOn("rp2040")
        let order = ""
        const start = ds.millis()
        loop.alarm(Priority.Chore, () => (order += "chore "))(start)
        loop.alarm(Priority.Player, () => (order += "player "))(start)
        loop.alarm(Priority.Screen, () => (order += "screen "))(start)
        await ds.sleep(100)
        expect(order).toBe("player screen chore ")
    })

    test("refuses a task that would take the place of another priority", () => {
        const loop = loopOn("rp2040")
        const add = (priority: Priority) => loop.alarm(priority, () => {})
        for (let place = Priority.Lamps; place < Priority.Screen; place++) add(Priority.Lamps)
        expect(() => add(Priority.Lamps)).toThrow()
        add(Priority.Pixels)
        add(Priority.Pixels)
        expect(() => add(Priority.Pixels)).toThrow()
    })

    test("lets nothing starve beside an alarm that is always due", async () => {
        const loop = loopOn("rp2040")
        let hasRun = false
        const setBusy: SetAlarm = loop.alarm(Priority.Player, () => setBusy(hasRun ? NEVER : 0))
        setBusy(0)
        loop.alarm(Priority.Chore, () => (hasRun = true))(ds.millis() + 10)
        await ds.sleep(200)
        expect(hasRun).toBe(true)
    })

    test("runs a job until it is done, once for several wakes, and again for one during its step", async () => {
        let steps = 0
        const wake = loopOn("rp2040").job(Priority.Screen, async () => {
            if (++steps === 3) wakeAgain()
            return steps < 3
        })
        function wakeAgain(): void {
            wake()
        }
        wake()
        wake()
        await ds.sleep(100)
        expect(steps).toBe(4)
    })

    test("holds a job until it is ready, and nothing else with it", async () => {
        const loop = loopOn("rp2040")
        const start = ds.millis()
        let order = ""
        const step = async () => (order += "job ") === ""
        loop.job(Priority.Player, step, () => start + 60)()
        loop.alarm(Priority.Chore, () => (order += "alarm "))(start + 20)
        await ds.sleep(120)
        expect(order).toBe("alarm job ")
    })

    test("leaves a Pico's runtime the time to send a packet", async () => {
        let rungAt = 0
        const start = ds.millis()
        loopOn("rp2040").alarm(Priority.Player, now => (rungAt = now))(0)
        countPacket()
        await ds.sleep(50)
        expect(rungAt >= start + 2).toBe(true)
    })

    test("runs no step between a packet's sending and its counting", async () => {
        let hasRung = false
        beginPacket()
        loopOn("rp2040").alarm(Priority.Player, () => (hasRung = true))(0)
        await ds.sleep(50)
        const rangEarly = hasRung
        countPacket()
        await ds.sleep(100)
        expect(`${rangEarly} ${hasRung}`).toBe("false true")
    })

    test("lets a view take on more than a step's work, but only as the step's first", () => {
        allowWork(3)
        expect(isBusy(6)).toBe(false)
        allowWork(3)
        countWork(1)
        expect(isBusy(6)).toBe(true)
    })

    test("gives the runtime turns during a long job, on any chip", async () => {
        async function timePasses(archId: string) {
            const times: number[] = []
            loopOn(archId).job(Priority.Screen, async now => times.push(now) < 40)()
            await ds.sleep(500)
            return times[39] > times[0]
        }
        expect(await timePasses("rp2040")).toBe(true)
        expect(await timePasses("esp32")).toBe(true)
    })
})

describe("outbox", () => {
    test("property: its messages hold all that was added, in order", async () => {
        const random = new Random(1)
        const message = Buffer.alloc(20)
        const outbox = createOutbox(message, 3, 5)
        const source = "The quick brown fox jumps over the lazy dog, and back over it again."
        for (let round = 0; round < 40; round++) {
            let added = ""
            let sent = ""
            for (let pieces = 1 + random.below(6); pieces > 0; pieces--) {
                const piece = source.slice(0, random.below(source.length))
                outbox.add(piece)
                added += piece
                while (outbox.isReady(pieces === 1) && (pieces === 1 || random.below(2) === 0)) {
                    sent += message.slice(3, outbox.length()).toString()
                    outbox.next()
                }
            }
            expect(sent).toBe(added)
            await ds.sleep(1)
        }
    })
})
