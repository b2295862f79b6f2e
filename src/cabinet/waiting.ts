import * as ds from "@devicescript/core"
import { stayAwake } from "./awake"
import { IS_RP2040 } from "./board"

// The VM runs fibers for as long as any is due, and serves no button or packet meanwhile. So
// `sleep(0)` gives the runtime no turn, and neither does a sleep that ends while another fiber is
// at work. A short nap that ends on time shows that nothing else has run for long.

/** A longer wait is for the player, and may end a little late. */
const LONGEST_EXACT_WAIT = 1000
const NAP_MILLIS = 2
/** A run that has taken no more than this has room for another slice. */
const SHORT_RUN_MILLIS = 3
/** A flood of keys must not hold up the clock for good. */
const MOST_NAPS = 8
/** An ESP32 is quicker than a Pico but wakes its fibers only every 10 ms, so it breathes less. */
const SLICES_A_BREATH = 3

let slices = 0
/** When the runtime is last known to have had a turn. */
let turnAt = 0

/** Waits ahead of a job that is too small, or too urgent, to want a turn of its own. */
export async function wait(millis: number): Promise<void> {
    if (millis <= LONGEST_EXACT_WAIT) stayAwake(millis)
    await ds.suspend(millis)
}

export async function sleep(millis: number): Promise<void> {
    if (!IS_RP2040 || millis > LONGEST_EXACT_WAIT) return await wait(millis)
    stayAwake(millis)
    if ((await ds.suspend(Math.max(0, millis - NAP_MILLIS))) === true) return
    await awaitTurn()
}

export async function breathe(): Promise<void> {
    if (!IS_RP2040) {
        slices = (slices + 1) % SLICES_A_BREATH
        return await ds.sleep(slices === 0 ? NAP_MILLIS : 0)
    }
    stayAwake(NAP_MILLIS)
    // `millis` stands still until the fiber yields.
    if ((await ds.suspend(0)) !== true && ds.millis() - turnAt > SHORT_RUN_MILLIS) await awaitTurn()
}

/** Naps until the runtime has just had a turn, or the fiber is resumed with `true`. */
export async function awaitTurn(): Promise<void> {
    let now = ds.millis()
    for (let calm = 0, naps = 0; calm < NAP_MILLIS && naps < MOST_NAPS; naps++) {
        const end = now + 1
        if ((await ds.suspend(1)) === true) return
        now = ds.millis()
        calm = now > end ? 0 : calm + 1
    }
    turnAt = now
}
