// The firmware for every board that has no screen of its own, and for the simulator.
import "./cabinet/fenced"
import { BUILD } from "./build.packed"
import { assembleCabinet } from "./cabinet/assemble"
import { openDashboard } from "./cabinet/dashboard"
import { findUart } from "./cabinet/uart"
import { findLamps } from "./cabinet/wiring"
import { GAMES } from "./games/list.packed"
import { startShell } from "./shell/shell"

const cabinet = assembleCabinet(BUILD, (loop, box) => ({
    panels: [findLamps(loop, box), openDashboard(loop)],
    uart: findUart(loop),
    tft: undefined,
}))
await startShell(cabinet, GAMES)
