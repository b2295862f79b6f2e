// A model of the RP2040's flash cache, which rp2040js leaves out. The runtime and the bytecode are
// both read through it: 16 KB, in two ways of 8-byte lines, of which the older is replaced.

const FLASH_REGION = 0x10
const SETS = 1024

export const USUAL_MISS_CYCLES = 60

export class FlashCache {
    /** Cycles that the CPU owes for misses. */
    stall = 0
    #lines = new Int32Array(2 * SETS).fill(-1)

    constructor(mcu, missCycles) {
        const lines = this.#lines
        const touch = address => {
            if (address >>> 24 !== FLASH_REGION) return
            const line = address >>> 3
            const newer = 2 * (line & (SETS - 1))
            if (lines[newer] === line) return
            if (lines[newer + 1] !== line) this.stall += missCycles
            lines[newer + 1] = lines[newer]
            lines[newer] = line
        }
        mcu.core.readUint32 = address => (touch(address), mcu.readUint32(address))
        mcu.core.readUint16 = address => (touch(address), mcu.readUint16(address))
        mcu.core.readUint8 = address => (touch(address), mcu.readUint8(address))
    }

    /** Writing the flash empties the cache. */
    flush() {
        this.#lines.fill(-1)
    }
}
