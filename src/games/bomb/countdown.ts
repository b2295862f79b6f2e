const MILLIS_IN_QUARTERS = 4
const SECOND = 1000 * MILLIS_IN_QUARTERS

/** The bomb's clock. It counts in quarters of a millisecond, so that no speed makes it drift. */
export interface Countdown {
    /** What it shows: whole seconds, rounded up. */
    seconds: number
    /** When `seconds` next changes. */
    due: number
    update(now: number): void
    /** Adds a quarter of the normal speed. */
    hurry(now: number): void
}

export function createCountdown(seconds: number, updatedAt: number): Countdown {
    let speed = MILLIS_IN_QUARTERS
    let left = seconds * SECOND
    const countdown: Countdown = { seconds, due: 0, update, hurry }

    function update(now: number): void {
        left = Math.max(0, left - (now - updatedAt) * speed)
        updatedAt = now
        countdown.seconds = Math.idiv(left + SECOND - 1, SECOND)
        countdown.due = now + Math.idiv(left - (countdown.seconds - 1) * SECOND + speed - 1, speed)
    }

    function hurry(now: number): void {
        update(now)
        speed++
        update(now)
    }

    update(updatedAt)
    return countdown
}
