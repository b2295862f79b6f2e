import catalogue from "built:catalogue"
import partFitters from "built:parts"
import { Key } from "../../src/input/keys"
import { Mode, Situation } from "../../src/shell/mode"
import type { CabinetState } from "../link/client"
import { Trouble } from "../scores/trouble"
import { BLANK } from "../terminal/codes"
import { readAddress } from "./address"
import { fitBuzzer } from "./buzzer"
import { fitCabinets } from "./cabinets"
import { byId, create, placeChildren } from "./dom"
import { watchGamepads } from "./gamepad"
import { fitKeyboard } from "./keyboard"
import { fitPad, IN_A_GAME } from "./pad"
import { fitPanel } from "./panel"
import { keysOfTap } from "./picturetaps"
import { onTap } from "./press"
import { scoresInBrowser } from "./scores"
import { openScreen } from "./screen"
import { fitStatus } from "./status"
import "./style.css"

const WELCOME = create("p", {}, "Play with a keyboard, a finger or a game controller.")

const address = readAddress(location.search, catalogue.games)
const trouble = new Trouble()
const status = fitStatus()
const screen = openScreen()
const buzzer = fitBuzzer()
const keyboard = fitKeyboard(type)
const showPanel = fitPanel(() => tap(Key.ButtonMenu))
const showPad = fitPad((key, byKeyboard) => {
    tap(key)
    if (byKeyboard) keyboard.pressedButton()
})
const parts = catalogue.games.map(({ id }) =>
    partFitters[id]?.((contact, closed) => cabinets.client()?.contact(contact, closed)),
)
/** What the game that has the box has last shown there. */
let face: Uint8Array = new Uint8Array()
/** A cabinet expects a keyboard, so a phone must tell it of its finger before the first tap. */
let mustShowFinger = matchMedia("(pointer: coarse)").matches

const cabinets = fitCabinets({
    status,
    news: address.mistake,
    simulator: { settings: scoresInBrowser(trouble), onTone: buzzer.play },
    session: {
        ...address.options,
        onOutput: bytes => screen.text(bytes),
        large: true,
        onStage: bytes => screen.records(bytes),
        onLoss: () => screen.lose(),
        onBox: showFace,
        onChange: showState,
        onSilence: () => screen.text(`${BLANK}Waiting for the board.`),
    },
    onSwitch: ({ state }) => {
        screen.lose()
        if (state.mode !== Mode.Off) showState(state)
    },
})

function type(bytes: string): void {
    document.body.classList.add("typing")
    cabinets.client()?.type(new TextEncoder().encode(bytes))
}

function tap(key: Key): void {
    cabinets.client()?.tap(key)
}

function showFace(data: Uint8Array): void {
    const state = cabinets.client()?.state
    face = data
    if (state) parts[state.game]?.show(face, state.mode)
}

function showState(state: CabinetState): void {
    const { mode, game, situation } = state
    const part = parts[game]
    const box = part && IN_A_GAME.includes(mode) ? [part.box] : []
    const note = part && (situation & Situation.OnGame) !== 0 ? part.note : WELCOME
    document.body.classList.toggle("boxed", box.length > 0)
    placeChildren(byId("box"), box)
    placeChildren(byId("note"), mode === Mode.Title ? [note] : [])
    part?.show(face, mode)
    keyboard.follow(state)
    showPanel(state.lamps)
    showPad(state)
    if (mustShowFinger) queueMicrotask(() => tap(Key.None))
    mustShowFinger = false
    if (mode === Mode.Off) screen.text("The cabinet is off. Any key or tap wakes it.")
}

/** A browser may not count a controller's button as a press that allows sound. */
async function allowSoundForPad(): Promise<void> {
    const situation = cabinets.client()?.state.situation ?? 0
    if ((situation & Situation.Sounding) !== 0 && !(await buzzer.start()))
        status.announce("For sound, click the page or press a key once.")
}

trouble.onChange = () => (byId("trouble").textContent = trouble.text ?? "")
addEventListener("pointerdown", () => document.body.classList.remove("typing"))
onTap(byId("screen"), ({ x, y }) => {
    const mode = cabinets.client()?.state.mode ?? Mode.Off
    keysOfTap(mode, screen.spotAt(x, y)).forEach(tap)
})
watchGamepads(buttons => {
    cabinets.client()?.pad(buttons)
    void allowSoundForPad()
})
