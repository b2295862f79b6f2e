// The parts from @wokwi/elements, one by one: the whole library would be ten times the size.
import "@wokwi/elements/dist/esm/7segment-element.js"
import "@wokwi/elements/dist/esm/buzzer-element.js"
import "@wokwi/elements/dist/esm/led-element.js"
import "@wokwi/elements/dist/esm/rgb-led-element.js"
import type { LEDElement } from "@wokwi/elements"
import { create } from "./dom"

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
