/** A chain of 74HC595, after the function table of the datasheet. Runs on the VM and on Node. */
export class ShiftChainModel {
    /** What each chip drives, the nearest first, with QA as bit 0. */
    outputs: number[] = []
    latches = 0
    private readonly stages: number[] = []
    private latchHigh = false

    constructor(chips: number) {
        // The registers power up holding anything.
        for (let i = 0; i < chips; i++) this.stages.push(0xa5)
        this.outputs = this.stages.slice()
    }

    /** Eight clocks, most significant bit first: each chip's byte moves on to the next. */
    shift(byte: number) {
        this.stages.unshift(byte)
        this.stages.pop()
    }

    setLatch(high: boolean) {
        if (high && !this.latchHigh) {
            this.outputs = this.stages.slice()
            this.latches++
        }
        this.latchHigh = high
    }
}
