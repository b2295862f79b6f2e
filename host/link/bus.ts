import { FRAME_PROCESS, JDBus, type Transport } from "jacdac-ts"
import type { Wire } from "./packets"

/** A bus that stays a guest: it binds no roles and keeps no device awake. */
export function createBus(transport: Transport): JDBus {
    return new JDBus([transport], { client: false, disableRoleManager: true })
}

/** A wire to the board on a jacdac-ts bus. A board that is away is silent, not a failure. */
export function busWire(bus: JDBus): Wire {
    return {
        send: frame => void bus.sendFrameAsync(frame).catch(() => {}),
        listen: onFrame => bus.on(FRAME_PROCESS, onFrame),
        close: () => bus.dispose(),
    }
}
