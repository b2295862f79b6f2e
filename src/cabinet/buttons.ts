import * as ds from "@devicescript/core"
import { createDebouncer } from "./debouncer"

/** Buttons bind by their position among the board file's button services. */
export const PAUSE_BUTTON = "pause[int:0]"

const EVENT_UP = 2

/** Reports the runtime's own samples of a button. A held one is reported again twice a second. */
function watchButton(role: string, report: (down: boolean) => void): void {
    // The library's `subscribe` would take a second fiber and a millisecond more, and drop events.
    const button: ds.Role = new ds.Button(role)
    button._onPacket = async (packet: ds.Packet | undefined) => {
        if (packet !== undefined && packet.isEvent) report(packet.eventCode !== EVENT_UP)
    }
}

/** Calls `handler` once for each press. */
export function onPress(role: string, handler: () => void): void {
    const debouncer = createDebouncer(!ds.isSimulator())
    watchButton(role, down => {
        if (debouncer.isPress(down, ds.millis())) handler()
    })
}
