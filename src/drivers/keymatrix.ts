import * as ds from "@devicescript/core"
import type { Pin } from "./bus"

/**
 * Contacts in a matrix with a diode each, so that none ghosts. The owner drives one scan line high
 * at a time, and reads each once a round, which outlasts any bounce.
 * Returns what reads the line that is high, with a bit for each contact that is closed.
 */
export function createKeyMatrix(senses: Pin[]): () => number {
    for (const pin of senses) pin.setMode(ds.GPIOMode.InputPullDown)
    return () => {
        let levels = 0
        for (let i = senses.length - 1; i >= 0; i--) levels |= senses[i].value << i
        return levels
    }
}
