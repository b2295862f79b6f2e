// The firmware in a heap of 40 KB, which has none to spare for `fenceHeap`.
import "./ballast"
import { BUILD } from "../../src/build.packed"
import { assembleCabinet } from "../../src/cabinet/assemble"
import { withDashboard } from "../../src/cabinet/dashboard"
import { findShiftRegisters } from "../../src/cabinet/wiring"
import { GAMES } from "../../src/games/list.packed"
import { startShell } from "../../src/shell/shell"

await startShell(withDashboard(assembleCabinet(BUILD, findShiftRegisters)), GAMES)
