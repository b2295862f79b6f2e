const MILLIS_IN_QUARTERS = 4
const SECOND = 1000 * MILLIS_IN_QUARTERS

/** The bomb's clock. It counts in quarters of a millisecond, so that no speed makes it drift. */
export class Countdown {
    /** What it shows: whole seconds, rounded up. */
    seconds: number
    /** When `seconds` next changes. */
    due = 0
    private left: number
    private speed = MILLIS_IN_QUARTERS

    constructor(
        seconds: number,
        private updatedAt: number,
    ) {
        this.seconds = seconds
        this.left = seconds * SECOND
        this.update(updatedAt)
    }

    update(now: number): void {
        this.left = Math.max(0, this.left - (now - this.updatedAt) * this.speed)
        this.updatedAt = now
        this.seconds = Math.idiv(this.left + SECOND - 1, SECOND)
        this.due =
            now + Math.idiv(this.left - (this.seconds - 1) * SECOND + this.speed - 1, this.speed)
    }

    /** Adds a quarter of the normal speed. */
    hurry(now: number): void {
        this.update(now)
        this.speed++
        this.update(now)
    }
}
