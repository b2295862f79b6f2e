import { assembleCabinet } from "./cabinet/assemble"
import { bombIn } from "./games/bomb"
import { qbert, qbertArcade } from "./games/qbert"
import { shooter } from "./games/shooter"
import { startShell } from "./shell/shell"

const cabinet = assembleCabinet()
// Stored scores go by this order, so a new game goes last.
await startShell(cabinet, [qbert, qbertArcade, shooter, bombIn(cabinet.box)])
