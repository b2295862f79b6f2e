// The firmware in a heap of 24 KB, which has none to spare for `fenceHeap`.
import "./ballast"
import { assembleCabinet } from "../../src/cabinet/assemble"
import { allGames } from "../../src/games"
import { startShell } from "../../src/shell/shell"

const cabinet = assembleCabinet()
await startShell(cabinet, allGames(cabinet.box))
