import * as ds from "@devicescript/core"

const BREATH_MILLIS = 2
const MOST_BREATHS = 3

export async function sleep(millis: number): Promise<void> {
    await ds.suspend(millis)
}

/**
 * The VM runs fibers for as long as any is due, so `sleep(0)` gives the runtime no turn, and two
 * busy fibers can keep it out by taking turns. A sleep that ends on time shows that it had one.
 */
export async function breathe(): Promise<void> {
    for (let i = 0; i < MOST_BREATHS; i++) {
        const before = ds.millis()
        await ds.sleep(BREATH_MILLIS)
        if (ds.millis() - before <= BREATH_MILLIS + 1) return
    }
}
