// When a finger, a mouse or a key has really meant a button.

/** A double click, or a finger that is still tapping, comes within this time. */
const FLIGHT_MILLIS = 500

let last = { x: -1, y: -1, at: -Infinity }
/** By button, when it took its place, and whether it is to ignore presses from anywhere. */
const arrivals = new WeakMap<HTMLElement, { at: number; wary: boolean }>()

/** Call for a button that has just come under the fingers. */
export function markArrived(button: HTMLElement, wary = false): void {
    arrivals.set(button, { at: performance.now(), wary })
}

/** Whether a press was aimed at what was in the button's place a moment ago. */
function isStale(button: HTMLElement, now: number): boolean {
    const arrival = arrivals.get(button)
    if (!arrival || now - arrival.at > FLIGHT_MILLIS) return false
    const { left, right, top, bottom } = button.getBoundingClientRect()
    const isSamePlace = last.x >= left && last.x <= right && last.y >= top && last.y <= bottom
    return now - last.at < 2 * FLIGHT_MILLIS && (isSamePlace || arrival.wary)
}

/** Calls `onDown` as a press that is meant lands. Returns whether the latest press was one. */
function watch(button: HTMLElement, onDown: (event: PointerEvent) => void): () => boolean {
    let isMeant = false
    // A click leaves the focus where it is, so that Space and Enter stay the game's.
    button.addEventListener("mousedown", event => event.preventDefault())
    button.addEventListener("contextmenu", event => event.preventDefault())
    button.addEventListener("pointerdown", event => {
        const now = performance.now()
        isMeant = event.button === 0 && !isStale(button, now) && button.ariaDisabled !== "true"
        last = { x: event.clientX, y: event.clientY, at: now }
        if (isMeant) onDown(event)
    })
    return () => isMeant
}

/** A button acts when it is let go, or with `atOnce` as the finger lands. */
export function onPress(button: HTMLElement, act: () => void, atOnce = false): void {
    const isMeant = watch(button, () => atOnce && act())
    button.addEventListener("click", ({ detail }) => {
        // A click with no count comes from the keyboard.
        if (detail === 0 ? button.ariaDisabled !== "true" : !atOnce && isMeant()) act()
    })
}

/** For a button that works for as long as it is down. */
export function onHold(button: HTMLElement, onChange: (down: boolean) => void): void {
    let isDown = false
    const follow = (down: boolean): void => {
        if (down !== isDown) onChange((isDown = down))
    }
    watch(button, ({ pointerId }) => {
        button.setPointerCapture(pointerId)
        follow(true)
    })
    button.addEventListener("keydown", ({ key }) => [" ", "Enter"].includes(key) && follow(true))
    for (const name of ["lostpointercapture", "keyup", "blur"])
        button.addEventListener(name, () => follow(false))
}
