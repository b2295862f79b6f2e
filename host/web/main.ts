import catalogue from "built:catalogue"
import type { Key } from "../../src/input/keys"
import { Mode } from "../../src/shell/mode"
import { fitBombBox } from "../games/bomb/page/box"
import type { CabinetState } from "../link/client"
import type { Transport } from "../link/packets"
import { Session } from "../link/session"
import { Trouble } from "../scores/trouble"
import { BLANK } from "../terminal/codes"
import { startOptionsOf } from "./address"
import { fitBuzzer } from "./buzzer"
import { byId } from "./dom"
import { watchGamepads } from "./gamepad"
import { watchKeyboard } from "./keyboard"
import { fitPad, IN_A_GAME } from "./pad"
import { fitPanel } from "./panel"
import { markArrived, onPress } from "./press"
import { scoresInBrowser } from "./scores"
import { openScreen } from "./screen"
import { connectBoard, hasWebSerial } from "./serial"
import { startSimulator } from "./simulator"
import "./style.css"

const ON_BOARD = "Running on your board."

const connect = byId<HTMLButtonElement>("connect")
const say = (text: string): void => void (byId("status").textContent = text)

let session: Session | undefined
let onBoard = false
let isConnecting = false
let pressPause = (): void => {}
let face: Uint8Array = new Uint8Array()

const type = (keys: string): void =>
    void (isConnecting || session?.type(new TextEncoder().encode(keys)))
const tap = (key: Key): void => void (isConnecting || session?.client.tap(key))
const mode = (): Mode => session?.client.state.mode ?? Mode.Off
const hasBox = (): boolean => document.body.classList.contains("boxed")
const trouble = new Trouble()
const settings = scoresInBrowser(trouble)
const screen = openScreen()
const showPanel = fitPanel(() => pressPause())
const showPad = fitPad(tap)
const box = fitBombBox(byId("box"), (contact, closed) => session?.client.contact(contact, closed))
const onTone = fitBuzzer()

function showState(state: CabinetState): void {
    const wantsBox = catalogue.games[state.game].id === "bomb" && IN_A_GAME.includes(state.mode)
    if (wantsBox && !hasBox())
        for (const button of byId("box").querySelectorAll("button")) markArrived(button)
    document.body.classList.toggle("boxed", wantsBox)
    box.show(face, state.mode)
    showPanel(state.lamps)
    showPad(state)
    if (state.mode === Mode.Off) screen.text("The cabinet is off. Any key wakes it.")
}

async function playOn(transport: Transport): Promise<void> {
    await session?.leave()
    screen.lose()
    session = new Session(transport, {
        ...startOptionsOf(location.search, catalogue.games),
        onOutput: bytes => screen.text(bytes),
        onStage: bytes => screen.records(bytes),
        onLoss: () => screen.lose(),
        onBox: data => box.show((face = data), mode()),
        onChange: showState,
        onSilence: () => onBoard && screen.text(`${BLANK}Waiting for the board.`),
        onFailure: error => say(error.message),
    })
    followVisibility()
}

/** A terminal that nobody can see has gone, which pauses the game. */
function followVisibility(): void {
    if (document.hidden || isConnecting) session?.client.detach()
    else session?.client.attach()
}

async function useSimulator(): Promise<void> {
    const transport = await startSimulator({ settings, onTone })
    await playOn(transport)
    onBoard = false
    pressPause = () => transport.act(() => transport.cabinet.parts.press("pause"))
    connect.textContent = "Connect a board"
    say(
        hasWebSerial()
            ? "Running in this page."
            : "Running in this page. Chrome and Edge can also reach a board.",
    )
}

async function useBoard(): Promise<void> {
    say("Connecting...")
    const transport = await connectBoard(catalogue.build, {
        unplugged: () => say("The board is unplugged. Plug it in again, or disconnect."),
        returned: () => say(ON_BOARD),
        replaced: reason => void changeCabinet().then(() => say(reason)),
    })
    await playOn(transport)
    onBoard = true
    pressPause = () => type("p")
    connect.textContent = "Disconnect"
    say(ON_BOARD)
}

async function changeCabinet(): Promise<void> {
    isConnecting = true
    connect.ariaDisabled = "true"
    followVisibility()
    await (onBoard ? useSimulator() : useBoard()).catch((error: Error) => say(error.message))
    isConnecting = false
    connect.ariaDisabled = "false"
    followVisibility()
}

connect.hidden = !hasWebSerial()
onPress(connect, () => void changeCabinet())
trouble.onChange = () => (byId("trouble").textContent = trouble.text ?? "")
watchKeyboard({
    type,
    wantsLetters: () => mode() === Mode.Signing,
    wantsTab: () =>
        hasBox() && mode() === Mode.Playing && document.activeElement === byId("screen"),
})
byId("screen").addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && byId("box").querySelector("button")?.focus(),
)
watchGamepads(buttons => session?.client.pad(buttons))
document.addEventListener("visibilitychange", followVisibility)
addEventListener("pagehide", ({ persisted }) => void (persisted || session?.leave()))
byId("screen").focus()
useSimulator().catch((error: Error) => say(error.message))
