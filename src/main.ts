// The firmware for every board that has no screen of its own, and for the simulator.
import { BUILD } from "./build.packed"
import { assembleCabinet, CHIP } from "./cabinet/assemble"
import { withDashboard } from "./cabinet/dashboard"
import { fenceHeap } from "./cabinet/heap"
import { findShiftRegisters } from "./cabinet/wiring"
import { GAMES } from "./games/list.packed"
import { startShell } from "./shell/shell"

if (CHIP.hasSpareHeap) fenceHeap()
await startShell(withDashboard(assembleCabinet(BUILD, findShiftRegisters)), GAMES)
