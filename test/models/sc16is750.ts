const FIFO = 64

/** The registers of an SC16IS750, after the datasheet. Its owner keeps time. Runs on the VM and on Node. */
export class UartModel {
    /** Bytes lost because a FIFO was full, or read while it was empty. */
    misuses = 0
    transmitting: number[] = []
    private received: number[] = []
    private registers = [0, 0, 0, 0x1d, 0, 0, 0, 0xff]
    private divisor = [0, 0]

    constructor(private readonly crystal: number) {}

    /** Zero until it has been given a divisor. */
    baud() {
        const divisor = this.divisor[0] + 256 * this.divisor[1]
        return divisor === 0 ? 0 : this.crystal / (16 * divisor)
    }

    isEightNOne() {
        return this.registers[3] === 0x03
    }

    /** A byte has arrived on RX. */
    receive(byte: number) {
        if (this.received.length < this.depth()) this.received.push(byte)
        else this.misuses++
    }

    write(subAddress: number, byte: number) {
        const register = subAddress >> 3
        if (register < 2 && this.registers[3] >= 0x80) this.divisor[register] = byte
        else if (register > 0) this.registers[register] = byte
        else if (this.transmitting.length < this.depth()) this.transmitting.push(byte)
        else this.misuses++
        if (register === 2 && (byte & 2) !== 0) this.received = []
        if (register === 2 && (byte & 4) !== 0) this.transmitting = []
    }

    read(subAddress: number): number {
        const register = subAddress >> 3
        if (register === 8) return FIFO - this.transmitting.length
        if (register === 9) return this.received.length
        if (register !== 0) return this.registers[register]
        if (this.received.length === 0) this.misuses++
        return this.received.shift() ?? 0
    }

    private depth() {
        return (this.registers[2] & 1) === 1 ? FIFO : 1
    }
}
