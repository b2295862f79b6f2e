// The wiring check: lights each lamp by name, then asks for the button.
import * as ds from "@devicescript/core"
import { onPress, PAUSE_BUTTON } from "../../src/cabinet/buttons"
import { LAMP_LABELS } from "../../src/cabinet/panel"
import { sleep } from "../../src/cabinet/waiting"
import { findChain, findUart, wirePanel } from "../../src/cabinet/wiring"

const LAMP_MILLIS = 700
const BUTTON_SECONDS = 10

const light = wirePanel(findChain())
const labels = LAMP_LABELS.split(" ")
for (let i = 0; i < labels.length; i++) {
    console.log(`${labels[i]} is lit`)
    light(1 << i)
    await sleep(LAMP_MILLIS)
}
light(0)

const uart = findUart()
try {
    if (uart) await uart.initDriver()
    if (uart) console.log("The UART chip answers")
} catch {
    console.log("No UART chip answers")
}

let pressed = false
onPress(PAUSE_BUTTON, () => (pressed = true))
console.log("Press the pause button")
for (let i = 0; i < BUTTON_SECONDS * 10 && !pressed; i++) await sleep(100)
console.log(pressed ? "wiring: the button works" : "wiring: no press seen")
ds.restart()
