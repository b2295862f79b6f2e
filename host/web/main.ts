import { Mode } from "../../src/cabinet/mode"
import type { Transport } from "../link/packets"
import { Session } from "../link/session"
import type { SettingsStore } from "../simulator/cabinet"
import { fitBox } from "./box"
import { fitBuzzer } from "./buzzer"
import { byId } from "./dom"
import { BOMB, fitPad } from "./pad"
import { fitPanel } from "./panel"
import { scoresInBrowser } from "./scores"
import { openScreen } from "./screen"
import { connectBoard, hasWebSerial } from "./serial"
import { startSimulator } from "./simulator"
import "./style.css"

const seedText = new URLSearchParams(location.search).get("seed") ?? ""
const seed = /^\d+$/.test(seedText) ? Number(seedText) : undefined
const connect = byId<HTMLButtonElement>("connect")
const say = (text: string): void => void (byId("status").textContent = text)

let session: Session | undefined
let onBoard = false
let pressPause = (): void => {}

const type = (keys: string): void => session?.type(new TextEncoder().encode(keys))
const terminal = openScreen(byId("screen"), () => {
    const state = session?.client.state
    return state?.game === BOMB && state.mode === Mode.Playing
})
const showPanel = fitPanel(() => pressPause())
const showPad = fitPad(byId("pad"), type)
const showBox = fitBox((contact, closed) => session?.client.contact(contact, closed))
const onTone = fitBuzzer()

async function playOn(transport: Transport): Promise<void> {
    await session?.close()
    session = new Session(transport, {
        seed,
        onOutput: bytes => terminal.write(bytes),
        onBox: showBox,
        onChange: state => {
            showPanel(state.lamps)
            showPad(state)
            document.body.classList.toggle("bomb", state.game === BOMB && state.mode !== Mode.Demo)
            if (state.mode === Mode.Off) terminal.write("The cabinet is off. Any key wakes it.")
            // The button that had the focus may have just gone.
            if (document.activeElement === document.body) terminal.focus()
        },
        onSilence: () => onBoard && terminal.write("\x1b[m\x1b[H\x1b[2JWaiting for the board."),
        onFailure: error => say(error.message),
    })
    followVisibility()
}

/** A terminal that nobody can see has gone, which pauses the game. */
function followVisibility(): void {
    if (document.hidden) session?.client.detach()
    else session?.client.attach()
}

async function useSimulator(): Promise<void> {
    let settings: SettingsStore | undefined
    try {
        settings = scoresInBrowser(localStorage)
    } catch {
        byId("notes").append(" This browser keeps no site data, so high scores will not last.")
    }
    const transport = await startSimulator({ settings, onTone })
    await playOn(transport)
    onBoard = false
    pressPause = () => transport.act(() => transport.cabinet.parts.press("pause"))
    connect.textContent = "Connect a board"
    say(
        hasWebSerial()
            ? "Running in this page."
            : "This browser has no Web Serial, so it cannot reach a board. Chrome and Edge on a computer can.",
    )
}

async function useBoard(): Promise<void> {
    say("Connecting...")
    await playOn(await connectBoard())
    onBoard = true
    pressPause = () => type("p")
    connect.textContent = "Disconnect"
    say("Running on your board.")
}

connect.hidden = !hasWebSerial()
connect.onclick = async () => {
    connect.disabled = true
    await (onBoard ? useSimulator() : useBoard()).catch((error: Error) => say(error.message))
    connect.disabled = false
    terminal.focus()
}
terminal.onData(type)
document.addEventListener("visibilitychange", followVisibility)
// After a click on the hardware, the keyboard still plays.
addEventListener("mouseup", () => getSelection()?.isCollapsed && setTimeout(() => terminal.focus()))
terminal.focus()
useSimulator().catch((error: Error) => say(error.message))
