import * as ds from "@devicescript/core"
import { stayAwake } from "./awake"
import { IS_RP2040 } from "./board"

/** A longer wait is for the player, and may end a little late. */
const LONGEST_EXACT_WAIT = 1000
const BREATH_MILLIS = 2
const MOST_TRIES = 3
/** An ESP32 is quicker than a Pico but wakes its fibers only every 10 ms, so it breathes less. */
const SLICES_A_BREATH = 3

let slices = 0
/** When a fiber last began to wait. */
let waitedAt = 0

export async function sleep(millis: number): Promise<void> {
    if (millis <= LONGEST_EXACT_WAIT) stayAwake(millis)
    waitedAt = ds.millis()
    await ds.suspend(millis)
}

/**
 * The VM runs fibers for as long as any is due, so `sleep(0)` gives the runtime no turn, and two
 * busy fibers can keep it out by taking turns. A sleep that ends on time, and not just as
 * another fiber stops, shows that it had one.
 */
export async function breathe(): Promise<void> {
    if (!IS_RP2040) {
        slices = (slices + 1) % SLICES_A_BREATH
        return await ds.sleep(slices === 0 ? BREATH_MILLIS : 0)
    }
    stayAwake(BREATH_MILLIS)
    for (let i = 0; i < MOST_TRIES; i++) {
        const before = (waitedAt = ds.millis())
        await ds.sleep(BREATH_MILLIS)
        const now = ds.millis()
        if (now - before <= BREATH_MILLIS + 1 && now > waitedAt) return
    }
}
