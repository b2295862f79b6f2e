// The firmware in a heap of 40 KB, which has none to spare for `fenceHeap`.
import "./ballast"
import { BUILD } from "../../src/build.packed"
import { assembleCabinet } from "../../src/cabinet/assemble"
import { openDashboard } from "../../src/cabinet/dashboard"
import { findUart } from "../../src/cabinet/uart"
import { findLamps } from "../../src/cabinet/wiring"
import { GAMES } from "../../src/games/list.packed"
import { startShell } from "../../src/shell/shell"

const cabinet = assembleCabinet(BUILD, (loop, box) => ({
    panels: [findLamps(loop, box), openDashboard(loop)],
    uart: findUart(loop),
    tft: undefined,
}))
await startShell(cabinet, GAMES)
