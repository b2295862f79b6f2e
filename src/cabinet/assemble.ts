import { stayAwake } from "./awake"
import { RemoteBox, WiredBox } from "./box"
import { onPress, PAUSE_BUTTON, UART_IRQ, watchButton } from "./buttons"
import { hasBuzzer, tone } from "./buzzer"
import type { Cabinet } from "./cabinet"
import { showOnDashboard, startDashboard } from "./dashboard"
import { HostLink } from "./hostlink"
import { UartLink } from "./uartlink"
import { breathe, sleep } from "./waiting"
import { findChain, findUart, hasBox, wirePanel } from "./wiring"

/** In step with the Jacdac library's announcements, so that an idle cabinet has one timer. */
const ROUND_MILLIS = 500

/** Builds the cabinet from whatever the running board has. */
export function assembleCabinet(): Cabinet {
    const chain = findChain()
    const lightPanel = wirePanel(chain)
    const host = new HostLink()
    const chip = findUart()
    const uart = chip === undefined ? undefined : new UartLink(chip)
    if (uart !== undefined) watchButton(UART_IRQ, uart.interrupt)
    startDashboard()

    async function makeRound(): Promise<void> {
        host.check()
        // A computer's heartbeat revives a Pico that has overslept. Nothing else would.
        if (!host.open || uart?.attached === true) stayAwake(ROUND_MILLIS)
        if (uart !== undefined) await uart.check()
    }
    setInterval(makeRound, ROUND_MILLIS)
    makeRound.start()

    return {
        links: uart === undefined ? [host] : [host, uart],
        box: chain !== undefined && hasBox() ? new WiredBox(chain, host) : new RemoteBox(host),
        showPanel: lamps => {
            host.lamps = lamps
            lightPanel(lamps)
            showOnDashboard(lamps)
        },
        onPause: handler => onPress(PAUSE_BUTTON, handler),
        hasBuzzer: hasBuzzer,
        tone: tone,
        sleep: sleep,
        breathe: breathe,
    }
}
