// The firmware for every board that has no screen of its own, and for the simulator.
import "./cabinet/fenced"
import { BUILD } from "./build.packed"
import { assembleCabinet } from "./cabinet/assemble"
import { withDashboard } from "./cabinet/dashboard"
import { findShiftRegisters } from "./cabinet/wiring"
import { GAMES } from "./games/list.packed"
import { startShell } from "./shell/shell"

await startShell(withDashboard(assembleCabinet(BUILD, findShiftRegisters)), GAMES)
