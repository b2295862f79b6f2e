import * as ds from "@devicescript/core"
import { stayAwake } from "./awake"
import { IS_RP2040 } from "./board"

/** A longer wait is for the player, and may end a little late. */
const LONGEST_EXACT_WAIT = 1000
const BREATH_MILLIS = 2
/** An ESP32 wakes its fibers only every 10 ms, so none of its sleeps ends on time. */
const MOST_BREATHS = IS_RP2040 ? 3 : 1

export async function sleep(millis: number): Promise<void> {
    if (millis <= LONGEST_EXACT_WAIT) stayAwake(millis)
    await ds.suspend(millis)
}

/**
 * The VM runs fibers for as long as any is due, so `sleep(0)` gives the runtime no turn, and two
 * busy fibers can keep it out by taking turns. A sleep that ends on time shows that it had one.
 */
export async function breathe(): Promise<void> {
    stayAwake(BREATH_MILLIS)
    for (let i = 0; i < MOST_BREATHS; i++) {
        const before = ds.millis()
        await ds.sleep(BREATH_MILLIS)
        if (ds.millis() - before <= BREATH_MILLIS + 1) return
    }
}
