// How fingers and mice press things. Each pointer is followed by itself, since a browser makes no
// click while a second finger is down. What a double press means is the firmware's business.

/** A pointer that has travelled further than this was a swipe. */
const SWIPE_PIXELS = 14

/** Calls `onDown` as a finger or the main mouse button lands. */
function onLanding(element: HTMLElement, onDown: (event: PointerEvent) => void): void {
    element.addEventListener("contextmenu", event => event.preventDefault())
    element.addEventListener("pointerdown", event => {
        if (event.button === 0 && element.ariaDisabled !== "true") onDown(event)
    })
}

/** Calls `act`, with where it landed, when a pointer is lifted from where it landed. */
export function onTap(element: HTMLElement, act: (landing: PointerEvent) => void): void {
    const landings = new Map<number, PointerEvent>()
    onLanding(element, event => landings.set(event.pointerId, event))
    element.addEventListener("pointerup", ({ pointerId, x, y }) => {
        const landing = landings.get(pointerId)
        if (landing && Math.hypot(x - landing.x, y - landing.y) <= SWIPE_PIXELS) act(landing)
    })
    element.addEventListener("pointerleave", ({ pointerId }) => landings.delete(pointerId))
}

/** A button acts when it is let go, or with `atOnce` as the finger lands. */
export function onPress(
    button: HTMLElement,
    act: (byKeyboard: boolean) => void,
    atOnce = false,
): void {
    const watch = atOnce ? onLanding : onTap
    watch(button, () => act(false))
    // A click with no count comes from the keyboard, or from a screen reader.
    button.addEventListener("click", ({ detail }) => {
        if (detail === 0 && button.ariaDisabled !== "true") act(true)
    })
}

/** For a button that works for as long as it is down. */
export function onHold(button: HTMLElement, onChange: (down: boolean) => void): void {
    onLanding(button, ({ pointerId }) => {
        button.setPointerCapture(pointerId)
        onChange(true)
    })
    button.addEventListener("lostpointercapture", () => onChange(false))
}
