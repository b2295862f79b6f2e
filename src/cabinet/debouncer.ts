/** Contacts bounce for up to 15 ms, and the runtime's next sample may be 24 ms after that. */
const SHORTEST_PRESS = 45
const SHORTEST_RELEASE = 18

/** Tells a press from the bounce of one, by the times of the edges alone, so it adds no delay. */
export class Debouncer {
    private down = false
    private pressedAt = -SHORTEST_PRESS
    private releasedAt = -SHORTEST_RELEASE

    /** A simulated button does not bounce, and may be pressed twice in no time. */
    constructor(private readonly bounces: boolean) {}

    isPress(down: boolean, now: number): boolean {
        if (down === this.down) return false
        this.down = down
        if (!down) {
            this.releasedAt = now
            return false
        }
        const bounce =
            now - this.pressedAt < SHORTEST_PRESS || now - this.releasedAt < SHORTEST_RELEASE
        if (bounce && this.bounces) return false
        this.pressedAt = now
        return true
    }
}
