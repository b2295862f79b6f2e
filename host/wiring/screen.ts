// A loose TFT module, with its pins named as on the usual one of each controller.
import { wordsOf } from "../boardfile/settings"
import { type Component, type Lead, leftOpen, toPin, toSupply } from "./model"
import { module } from "./modules"

// prettier-ignore
const PIN_NAMES: Record<string, Record<string, string>> = {
    st7789:  { TFT_CLOCK: "SCL", TFT_DATA: "SDA", TFT_RESET: "RES", TFT_DC: "DC", TFT_CS: "CS", TFT_LIGHT: "BLK" },
    ili9341: { TFT_CS: "CS", TFT_RESET: "RESET", TFT_DC: "DC/RS", TFT_DATA: "SDI (MOSI)", TFT_CLOCK: "SCK", TFT_LIGHT: "LED" },
}

const UNUSED_ON_ILI9341 = {
    "SDO (MISO)": leftOpen("nothing is read back"),
    "T_CLK to T_IRQ": leftOpen("the five pins of the touch panel"),
    "SD_CS to SD_SCK": leftOpen("the four pins of the card slot"),
}

/** Some modules have no transistor, and their backlight would draw more than a board's pin may give. */
const [OHMS_FROM_PIN, OHMS_FROM_SUPPLY] = [220, 47]

const DIM_NOTE = `If its backlight has no transistor, the ${OHMS_FROM_PIN} Ω protects the pin and makes it dim. Then remove TFT_LIGHT from the file, and check again.`
const LIT_NOTE = "Its backlight stays on. A module with no CS pin has that tied to GND already."

/** The leads of the board's pins by their labels, and the module. `boardPin` names the pin that has a label, if any does. */
export function screenWiring(
    screen: string,
    boardPin: (label: string) => string | undefined,
): { leads: [string, Lead][]; component: Component } {
    const [controller, ...settings] = wordsOf(screen)
    const litBy = settings.includes("backlight=low") ? "GND" : "3V3"
    /** Where a pin goes that the board file leaves out. */
    const ties: Record<string, Lead> = {
        TFT_CS: toSupply("GND"),
        TFT_RESET: toSupply("3V3"),
        TFT_LIGHT: { ...toSupply(litBy), ohms: OHMS_FROM_SUPPLY },
    }
    const leads: [string, Lead][] = []
    const pins: Record<string, Lead> = { VCC: toSupply("3V3"), GND: toSupply("GND") }
    for (const [label, name] of Object.entries(PIN_NAMES[controller])) {
        const pin = boardPin(label)
        const ohms = label === "TFT_LIGHT" ? OHMS_FROM_PIN : undefined
        pins[name] = pin ? { ...toPin(pin), ohms } : ties[label]
        if (pin) leads.push([label, { ...toPin(`screen, ${name}`), ohms }])
    }
    if (controller === "ili9341") Object.assign(pins, UNUSED_ON_ILI9341)
    const note = boardPin("TFT_LIGHT") ? DIM_NOTE : LIT_NOTE
    return { leads, component: module(`${controller.toUpperCase()} screen`, note, pins) }
}
