import type { RGBLedElement, SevenSegmentElement } from "@wokwi/elements"
import { LIFE_LEDS, LIVES_SHIFT, RGB_SHIFT, SEGMENT_MASK } from "../../src/cabinet/panel"
import { readPanel } from "../link/panel"
import { bits, byId } from "./dom"
import { led, light } from "./parts"
import { onPress } from "./press"

/** Fits the cabinet's panel, and returns what lights it. */
export function fitPanel(onPause: () => void): (lamps: number) => void {
    const lives = Array.from({ length: LIFE_LEDS }, (_, i) => led("red", `Life ${i + 1}`))
    byId("lives").append(...lives)
    onPress(byId("pause"), () => onPause())
    return lamps => {
        const [ledRed, ledGreen, ledBlue] = bits(lamps >> RGB_SHIFT, 3)
        Object.assign(byId<RGBLedElement>("rgb"), { ledRed, ledGreen, ledBlue })
        byId<SevenSegmentElement>("digit").values = bits(lamps & SEGMENT_MASK, 8)
        bits(lamps >> LIVES_SHIFT, LIFE_LEDS).forEach((on, i) => light(lives[i], on === 1))
        const panel = readPanel(lamps)
        byId("digit-text").textContent = `digit ${panel.digit || "dark"}`
        byId("lives-text").textContent = `${panel.lives} lit`
        byId("rgb-text").textContent = panel.rgb
    }
}
