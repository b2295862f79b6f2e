import * as ds from "@devicescript/core"
import { I2C, I2CError } from "@devicescript/i2c"
import { boardText } from "../../src/cabinet/board"
import { chipOf } from "../../src/cabinet/chip"
import { createLoop } from "../../src/loop/loop"
import type { Setup } from "../../src/games/play"
import type { Pin } from "../../src/drivers/bus"

export class FakePin implements Pin {
    value = 0
    writes = 0

    constructor(private readonly onLevel?: (high: boolean) => void) {}

    setMode(mode: ds.GPIOMode) {
        this.value = mode === ds.GPIOMode.OutputHigh || mode === ds.GPIOMode.InputPullUp ? 1 : 0
        this.writes++
        if (this.onLevel) this.onLevel(this.value === 1)
    }
}

/** A chip whose first byte in each transfer picks a register. */
export interface I2CChip {
    write(register: number, byte: number): void
    read(register: number): number
}

export class FakeI2C extends I2C {
    /** As on an ESP32, whose driver resets a bus that a write has left without a STOP. */
    needsStop = false
    /** Counts the transfers that nothing answered. */
    misses = 0
    private register = 0

    constructor(
        private readonly address: number,
        public chip: I2CChip | undefined,
    ) {
        super()
    }

    override async xfer(address: number, bytes: Buffer, count?: number) {
        if (address !== this.address || !this.chip) {
            this.misses++
            throw new I2CError("no answer", ds.I2CStatus.NAckAddr)
        }
        if (this.needsStop && bytes.length > 0 && count)
            throw new I2CError("bus reset", ds.I2CStatus.NAckData)
        if (bytes.length > 0) this.register = bytes[0]
        for (let i = 1; i < bytes.length; i++) this.chip.write(bytes[0], bytes[i])
        const answer = Buffer.alloc(count ?? 0)
        for (let i = 0; i < answer.length; i++) answer[i] = this.chip.read(this.register)
        return answer
    }
}

export function setUp(seed: number, level = 1): Setup {
    return { seed, level, settings: hex``, demo: false, sound: () => {} }
}

export function bits(mask: number) {
    let found = 0
    for (; mask !== 0; mask &= mask - 1) found++
    return found
}

export const LOOP = createLoop(chipOf(boardText("archId"), line => console.log(line)))
