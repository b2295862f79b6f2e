// The wiring check: lights each lamp by name, shows a test card, and asks for each button.
import * as ds from "@devicescript/core"
import { CHIP, createBox } from "../../src/cabinet/assemble"
import { boardText, labelledPin } from "../../src/cabinet/board"
import { watchPad, watchPauseButton } from "../../src/cabinet/buttons"
import { LAMP_LABELS } from "../../src/cabinet/panel.packed"
import { findUart } from "../../src/cabinet/uart"
import { findLamps } from "../../src/cabinet/wiring"
import { createLoop } from "../../src/loop/loop"
import { showTestCard } from "./testcard"

const LAMP_MILLIS = 700
const BUTTON_SECONDS = 10
/** By the bits of `PadButton`. */
const PAD_NAMES = [
    "left",
    "up",
    "right",
    "down",
    "A",
    "B",
    "Menu",
    "Select",
    "Reset",
    "Exit",
    "X",
    "Y",
]
/** An analog stick has no pins for its ways, so the runtime does not list them. */
const WAYS = boardText("buttons") === "corners" ? 0 : 0xf

const loop = createLoop(CHIP)
const { sleep } = loop
const lightPanel = findLamps(loop, createBox())
let pausePressed = false
let padButtons = 0
let fitted = 0

async function ask(question: string, isDone: () => boolean) {
    console.log(question)
    for (let i = 0; i < BUTTON_SECONDS * 50 && !isDone(); i++) await sleep(20)
    return isDone()
}

async function checkLamps() {
    for (let i = 0; i < LAMP_LABELS.length; i++) {
        if (!labelledPin(LAMP_LABELS[i]) && !labelledPin("SR_LATCH")) continue
        console.log(`${LAMP_LABELS[i]} is lit`)
        lightPanel(1 << i)
        await sleep(LAMP_MILLIS)
    }
    lightPanel(0)
}

async function checkUart() {
    const uart = findUart(loop)
    if (!uart) return
    await uart.poll()
    console.log(uart.open ? "The UART chip answers" : "No UART chip answers")
}

async function checkPadButton(bit: number) {
    const question = `${bit < 4 ? "Push the stick" : "Press"} ${PAD_NAMES[bit]}`
    return await ask(question, () => (padButtons & fitted) === 1 << bit)
}

async function checkButtons() {
    if (fitted === 0) {
        const works = await ask("Press the pause button", () => pausePressed)
        return works ? "the button works" : "no press seen"
    }
    for (let bit = 0; bit < PAD_NAMES.length; bit++) {
        if (((fitted >> bit) & 1) === 0 || (await checkPadButton(bit))) continue
        return bit === 0 ? "no press seen" : `${PAD_NAMES[bit]} does not work`
    }
    return "each button works"
}

watchPauseButton(() => (pausePressed = true))
watchPad(
    buttons => (padButtons = buttons),
    buttons => (fitted = buttons | WAYS),
)
if (boardText("screen") !== "") await showTestCard(loop)
await checkLamps()
await checkUart()
// The runtime takes a moment to bind a stick.
for (let i = 0; i < 20; i++) await sleep(100)
console.log(`wiring: ${await checkButtons()}`)
ds.restart()
