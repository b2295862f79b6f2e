const POWER_UP_MICROS = 40_000
const CLEAR_MICROS = 1530
const OTHER_MICROS = 43

/** An AiP31068 LCD controller, which loses what it is sent while busy. Runs on the VM and on Node. */
export class LcdModel {
    rejected = 0
    private readonly memory = Buffer.alloc(128)
    private address = 0
    private twoLines = false
    private on = false
    private readyAt: number

    constructor(private readonly micros: () => number) {
        this.readyAt = micros() + POWER_UP_MICROS
    }

    /** Both lines, or nothing until it has been set up. */
    text() {
        if (!this.on || !this.twoLines) return ""
        return this.memory.slice(0, 16).toString() + this.memory.slice(0x40, 0x50).toString()
    }

    write(control: number, byte: number) {
        if (this.micros() < this.readyAt) {
            this.rejected++
            return
        }
        const clearing = (control & 0x40) === 0 && byte === 1
        this.readyAt = this.micros() + (clearing ? CLEAR_MICROS : OTHER_MICROS)
        if ((control & 0x40) !== 0) this.memory[this.address++ & 0x7f] = byte
        else if (byte >= 0x80) this.address = byte & 0x7f
        else if (byte >> 5 === 1) this.twoLines = (byte & 0x08) !== 0
        else if (byte >> 3 === 1) this.on = (byte & 0x04) !== 0
        else if (clearing) for (let i = 0; i < 128; i++) this.memory[i] = 0x20
    }

    read() {
        return 0xff
    }
}
