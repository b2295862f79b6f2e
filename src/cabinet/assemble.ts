import * as ds from "@devicescript/core"
import type { Cabinet } from "./cabinet"
import { showOnDashboard, startDashboard } from "./dashboard"
import { HostLink } from "./hostlink"
import { breathe, sleep } from "./waiting"

const ROUND_MILLIS = 500

export function assembleCabinet(): Cabinet {
    const host = new HostLink()
    const pause = new ds.Button("pause")
    startDashboard()
    setInterval(() => host.check(), ROUND_MILLIS)
    return {
        links: [host],
        showPanel: lamps => {
            host.lamps = lamps
            showOnDashboard(lamps)
        },
        onPause: handler => {
            pause.down.subscribe(handler)
        },
        sleep: sleep,
        breathe: breathe,
    }
}
