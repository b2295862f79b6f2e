import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { chipOf } from "../../src/cabinet/chip"
import { createScheduler } from "../../src/cabinet/scheduler"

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

    test("gives the runtime turns during a long job, on any chip", async () => {
        for (const archId of ["rp2040", "esp32"]) {
            const scheduler = createScheduler(chipOf(archId, () => {}))
            const start = ds.millis()
            for (let step = 0; step < 100; step++) await scheduler.breathe()
            expect(ds.millis() > start).toBe(true)
        }
    })
})
