import * as ds from "@devicescript/core"
import { boardText } from "./board"
import { PadButton } from "./protocol"
import { createDebouncer } from "./debouncer"

// Each role binds to the board file's first service of its kind. The library's `subscribe` would
// take a second fiber and a millisecond more, and drop events, so these take the packets themselves.

const BUTTON_UP = 2
const GET_READING = 0x1101
const GET_BUTTONS_AVAILABLE = 0x1180
const X_AND_Y = PadButton.X | PadButton.Y

/** Calls `handler` once for each press of the pause button. */
export function watchPauseButton(handler: () => void): void {
    const isPress = createDebouncer(!ds.isSimulator())
    const button: ds.Role = new ds.Button("pause[int:0]")
    button._onPacket = async (packet: ds.Packet | undefined) => {
        // A held button is reported again twice a second.
        if (packet?.isEvent === true && isPress(packet.eventCode !== BUTTON_UP, ds.millis()))
            handler()
    }
}

/** Calls `handler` with the `PadButton`s that are down, whenever they change. `onFound` gets those that it has. */
export function watchPad(
    handler: (buttons: number) => void,
    onFound?: (fitted: number) => void,
): void {
    const pad: ds.Role = new ds.Gamepad("pad[int:0]")
    let facts = boardText("stick") === "diagonal" ? PadButton.IsDiagonal : 0
    if (boardText("buttons") === "column") facts |= PadButton.IsColumn
    if (boardText("buttons") === "corners") facts |= PadButton.IsCorners
    let asked = false
    pad._onPacket = async (packet: ds.Packet | undefined) => {
        if (packet?.isEvent === true) return handler(packet.payload.getAt(0, "u16") | facts)
        if (packet?.serviceCommand === GET_BUTTONS_AVAILABLE) {
            const fitted = packet.payload.getAt(0, "u16")
            const canPause = (fitted & (PadButton.Menu | PadButton.Select)) !== 0
            if ((fitted & X_AND_Y) === X_AND_Y && canPause) facts |= PadButton.HasFourButtons
            if (onFound !== undefined) onFound(fitted)
        }
        if (asked || !pad.isBound) return
        asked = true
        // The runtime samples nothing until the reading has been asked for.
        await pad.sendCommand(GET_READING)
        await pad.sendCommand(GET_BUTTONS_AVAILABLE)
    }
}
