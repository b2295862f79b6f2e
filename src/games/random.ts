/** Marsaglia's xorshift32: bit operations only, so the VM never falls back on floating point. */
export class Random {
    private state: number

    constructor(seed: number) {
        // Neighbouring seeds must not give similar games, and the state must not be zero.
        let mixed = Math.imul(seed ^ (seed >> 16) ^ 0x5bd1e995, 0x7feb352d)
        mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d)
        this.state = mixed === 0 ? 1 : mixed
    }

    /** A whole number from 0 to `bound - 1`. */
    below(bound: number): number {
        let x = this.state
        x ^= x << 13
        x ^= x >>> 17
        x ^= x << 5
        this.state = x
        return (x >>> 8) % bound
    }
}
