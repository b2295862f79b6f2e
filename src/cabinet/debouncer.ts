/** Contacts bounce for up to 15 ms, and the runtime's next sample may be 24 ms after that. */
const SHORTEST_PRESS = 45
const SHORTEST_RELEASE = 18

/** Tells a press from the bounce of one, by the times of the edges alone, so it adds no delay. */
export type Debouncer = (down: boolean, now: number) => boolean

/** A simulated button does not bounce, and may be pressed twice in no time. */
export function createDebouncer(bounces: boolean): Debouncer {
    let wasDown = false
    let pressedAt = -SHORTEST_PRESS
    let releasedAt = -SHORTEST_RELEASE

    function isPress(down: boolean, now: number): boolean {
        if (down === wasDown) return false
        wasDown = down
        if (!down) {
            releasedAt = now
            return false
        }
        const bounce = now - pressedAt < SHORTEST_PRESS || now - releasedAt < SHORTEST_RELEASE
        if (bounce && bounces) return false
        pressedAt = now
        return true
    }

    return isPress
}
