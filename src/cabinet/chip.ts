import { NEVER } from "../common/time"
import { createStayAwake } from "../loop/awake"
import type { Quirks } from "../loop/loop"

/** All that the firmware does differently on each chip. */
export interface Chip extends Quirks {
    /** Its heap is large enough to be cut into gaps: see loop/heap.ts. */
    readonly hasSpareHeap: boolean
    /**
     * An ESP32's runtime sends the two halves of an I2C read apart. Its driver then finds the bus
     * busy, and resets it in the middle of the transfer.
     */
    readonly repeatedStart: boolean
    /** On an ESP32, a transfer to an I2C part that is not there can stop everything: see absent.ts. */
    readonly stallsOnAbsentPart: boolean
}

/** `archId` is the board file's, or `wasm` in the simulator. `log` writes a line to the runtime's log. */
export function chipOf(archId: string, log: (line: string) => void): Chip {
    const isPico = archId.slice(0, 6) === "rp2040"
    return {
        isPromptToWake: isPico,
        stayAwakeUntil: isPico ? createStayAwake(log) : () => NEVER,
        hasSpareHeap: archId !== "wasm" && archId !== "esp32s2",
        repeatedStart: isPico,
        stallsOnAbsentPart: !isPico,
    }
}
