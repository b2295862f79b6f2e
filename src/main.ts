// The cabinet for DeviceScript's own tools: `devs build`, `devs devtools` and the debugger. They
// run bytecode that is not optimised, which has no room for hardware, or for a game that gives way.
import { BUILD } from "./build.packed"
import { assembleCabinet } from "./cabinet/assemble"
import { openDashboard } from "./cabinet/dashboard"
import { GAMES } from "./games/shortlist.packed"
import { startShell } from "./shell/shell"

const cabinet = assembleCabinet(BUILD, loop => ({
    panels: [openDashboard(loop)],
    uart: undefined,
    tft: undefined,
}))
await startShell(cabinet, GAMES)
