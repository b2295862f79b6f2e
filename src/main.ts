import { assembleCabinet } from "./cabinet/assemble"
import { fenceHeap } from "./cabinet/heap"
import { allGames } from "./games"
import { startShell } from "./shell/shell"

fenceHeap()
const cabinet = assembleCabinet()
await startShell(cabinet, allGames(cabinet.box))
