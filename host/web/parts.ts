// The parts from @wokwi/elements, one by one: the whole library would be ten times the size.
import "@wokwi/elements/dist/esm/7segment-element.js"
import "@wokwi/elements/dist/esm/buzzer-element.js"
import "@wokwi/elements/dist/esm/lcd1602-element.js"
import "@wokwi/elements/dist/esm/led-bar-graph-element.js"
import "@wokwi/elements/dist/esm/led-element.js"
import "@wokwi/elements/dist/esm/pushbutton-element.js"
import "@wokwi/elements/dist/esm/rgb-led-element.js"
import type { LEDElement, PushbuttonElement } from "@wokwi/elements"
import { create } from "./dom"

/** The library's grey labels are too faint on a pale board. */
const LEGIBLE = new CSSStyleSheet()
LEGIBLE.replaceSync(".label { color: inherit; font-size: 14px }")

export function led(color: string, name: string): LEDElement {
    const element = create<LEDElement>("wokwi-led", { color, role: "img" })
    element.dataset.name = name
    light(element, false)
    return element
}

export function light(element: LEDElement, on: boolean): void {
    element.value = on
    element.ariaLabel = `${element.dataset.name}: ${on ? "lit" : "dark"}`
    element.classList.toggle("lit", on)
}

/** A button that reports being pressed and let go, by pointer, Space or Enter. */
export function pushbutton(
    color: string,
    label: string,
    onChange: (down: boolean) => void,
): PushbuttonElement {
    const element = create<PushbuttonElement>("wokwi-pushbutton", { color, label })
    void element.updateComplete.then(() => element.shadowRoot?.adoptedStyleSheets.push(LEGIBLE))
    element.addEventListener("button-press", () => onChange(true))
    element.addEventListener("button-release", () => onChange(false))
    const follow = (down: boolean): void => {
        if (element.pressed !== down) onChange((element.pressed = down))
    }
    element.addEventListener("keydown", ({ key }) => key === "Enter" && follow(true))
    element.addEventListener("keyup", ({ key }) => key === "Enter" && follow(false))
    element.addEventListener("focusout", () => follow(false))
    // A tap would otherwise press twice: as a touch, and again as the mouse that the browser feigns.
    element.addEventListener("touchend", event => event.preventDefault())
    element.addEventListener("touchcancel", () => follow(false))
    element.addEventListener("contextmenu", event => event.preventDefault())
    return element
}
