// A program imports this first, so that the fence is built before the games' tables are.
import { CHIP } from "./assemble"
import { fenceHeap } from "./heap"

if (CHIP.hasSpareHeap) fenceHeap()
