import * as ds from "@devicescript/core"
import { stayAwake } from "./awake"
import { createRemoteBox, createWiredBox } from "./box"
import { onPress, PAUSE_BUTTON } from "./buttons"
import { hasBuzzer, tone } from "./buzzer"
import type { Cabinet } from "./cabinet"
import { readDashboardRegister, showOnDashboard } from "./dashboard"
import { createHostLink } from "./hostlink"
import { GAME_SHIFT } from "./protocol"
import { announce, serve } from "./server"
import { digest, read, write } from "./storage"
import { createUartLink } from "./uartlink"
import { awaitTurn, breathe, sleep } from "./waiting"
import { findChain, findUart, hasBox, wirePanel } from "./wiring"

/** As often as Jacdac wants a device announced. It is an idle cabinet's only timer. */
const ROUND_MILLIS = 500

/** Builds the cabinet from whatever the running board has. */
export function assembleCabinet(): Cabinet {
    const chain = findChain()
    const lightPanel = wirePanel(chain)
    const host = createHostLink()
    const chip = findUart()
    const uart = chip === undefined ? undefined : createUartLink(chip)
    serve(host.command, readDashboardRegister)

    async function makeRounds(): Promise<void> {
        while (true) {
            host.check()
            // A computer's heartbeat revives a Pico that has overslept. Nothing else would.
            if (!host.open || uart?.attached === true) stayAwake(ROUND_MILLIS)
            if (uart !== undefined) await uart.check()
            // This needs no `stayAwake`, as its own packet revives the timer.
            await announce()
            await ds.sleep(ROUND_MILLIS)
            await awaitTurn()
        }
    }
    makeRounds.start()

    return {
        links: uart === undefined ? [host] : [host, uart],
        box: chain !== undefined && hasBox() ? createWiredBox(chain, host) : createRemoteBox(host),
        showPanel: lamps => {
            host.lamps = lamps
            lightPanel(lamps)
            showOnDashboard(lamps)
        },
        tell: (mode, game) => {
            host.status = mode | (game << GAME_SHIFT)
        },
        onPause: handler => onPress(PAUSE_BUTTON, handler),
        read: read,
        write: write,
        digest: digest,
        hasBuzzer: hasBuzzer,
        tone: tone,
        sleep: sleep,
        breathe: breathe,
    }
}
