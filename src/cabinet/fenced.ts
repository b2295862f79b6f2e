// A program imports this first, so that the fence is built before the games' tables are.
import { fenceHeap } from "../loop/heap"
import { CHIP } from "./assemble"
import { boardText } from "./board"

// A screen's painter needs all the room, and leaves few lulls to collect in.
if (CHIP.hasSpareHeap) fenceHeap(boardText("screen") === "")
