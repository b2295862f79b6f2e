import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import type { SetAlarm } from "../../src/cabinet/cabinet"
import { chipOf } from "../../src/cabinet/chip"
import { createScheduler } from "../../src/cabinet/scheduler"
import { NEVER } from "../../src/common/time"

/** How many characters a chip's scheduler logs for one wait. */
async function loggedFor(archId: string, millis: number) {
    let characters = 0
    await createScheduler(chipOf(archId, line => (characters += line.length))).sleep(millis)
    return characters
}

describe("scheduler", () => {
    test("keeps only a Pico awake, by its log, and only through a short wait", async () => {
        const logged: string[] = []
        for (const archId of ["rp2040", "rp2040w", "esp32", "esp32s2", "wasm"])
            if ((await loggedFor(archId, 50)) > 0) logged.push(archId)
        expect(logged.join()).toBe("rp2040,rp2040w")
        expect(await loggedFor("rp2040", 1500)).toBe(0)
    })

    test("knows which chips have a heap to cut up, and which can repeat a START", () => {
        const facts = ["rp2040", "esp32c3", "esp32s2", "wasm"].map(archId => {
            const chip = chipOf(archId, () => {})
            return `${chip.hasSpareHeap} ${chip.repeatedStart}`
        })
        expect(facts.join()).toBe("true true,true false,false false,false false")
    })

    test("rings each alarm once, in the order of their times, and none that is called off", async () => {
        const scheduler = createScheduler(chipOf("rp2040", () => {}))
        let rung = ""
        const start = ds.millis()
        const [a, b, c] = ["a", "b", "c"].map(name => scheduler.createAlarm(() => (rung += name)))
        a(start + 200)
        b(start + 10)
        c(start + 100)
        b(NEVER)
        await ds.sleep(400)
        expect(rung).toBe("ca")
    })

    test("lets a job have every other turn beside an alarm that is always due", async () => {
        const scheduler = createScheduler(chipOf("rp2040", () => {}))
        let turns = ""
        const setAlarm: SetAlarm = scheduler.createAlarm(() => {
            turns += "a"
            if (turns.length < 5) setAlarm(0)
        })
        setAlarm(0)
        const job = () => (turns += "j")
        scheduler.later(job)
        scheduler.later(job)
        await ds.sleep(200)
        expect(turns).toBe("ajaja")
    })

    test("rings an alarm beside a later one that is always due", async () => {
        const scheduler = createScheduler(chipOf("rp2040", () => {}))
        let hasRung = false
        scheduler.createAlarm(() => (hasRung = true))(ds.millis() + 10)
        const setBusy: SetAlarm = scheduler.createAlarm(now => setBusy(hasRung ? NEVER : now))
        setBusy(0)
        await ds.sleep(100)
        expect(hasRung).toBe(true)
    })

    test("leaves the turns to the fiber that has borrowed them, until it gives them back", async () => {
        const scheduler = createScheduler(chipOf("rp2040", () => {}))
        let turns = ""
        scheduler.lendTurns(true)
        scheduler.later(() => (turns += "1"))
        scheduler.later(() => (turns += "2"))
        scheduler.createAlarm(() => (turns += "a"))(0)
        await ds.sleep(50)
        await scheduler.offerTurn()
        await scheduler.offerTurn()
        expect(turns).toBe("a1")
        scheduler.lendTurns(false)
        await ds.sleep(50)
        expect(turns).toBe("a12")
    })

    test("forgets a fiber that something else has resumed while it waited for its turn", async () => {
        const scheduler = createScheduler(chipOf("rp2040", () => {}))
        const self = ds.Fiber.self()
        const start = ds.millis()
        scheduler.later(() => self.resume(undefined))
        await scheduler.breathe()
        await ds.sleep(100)
        expect(ds.millis() - start >= 100).toBe(true)
    })

    test("gives the runtime turns during a long job, on any chip", async () => {
        for (const archId of ["rp2040", "esp32"]) {
            const scheduler = createScheduler(chipOf(archId, () => {}))
            const start = ds.millis()
            for (let step = 0; step < 100; step++) await scheduler.breathe()
            expect(ds.millis() > start).toBe(true)
        }
    })
})
