// The handheld in a heap of 40 KB, which has none to spare for `fenceHeap`.
import "./ballast"
import { BUILD } from "../../src/build.packed"
import { assembleCabinet } from "../../src/cabinet/assemble"
import { findScreen } from "../../src/cabinet/screen"
import { GAMES } from "../../src/games/list.packed"
import { startShell } from "../../src/shell/shell"

await startShell(assembleCabinet(BUILD, findScreen), GAMES)
