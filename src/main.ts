// The cabinet for DeviceScript's own tools: `devs build`, `devs devtools` and the debugger. They
// run bytecode that is not optimised, which has no room for the hardware that a simulator lacks.
import { BUILD } from "./build.packed"
import { assembleCabinet } from "./cabinet/assemble"
import { withDashboard } from "./cabinet/dashboard"
import { GAMES } from "./games/list.packed"
import { startShell } from "./shell/shell"

await startShell(withDashboard(assembleCabinet(BUILD, () => ({ lightPanel: () => {} }))), GAMES)
