// A program imports this first, so that the fence is built before the games' tables are.
import { CHIP } from "./assemble"
import { collectGarbage, fenceHeap } from "./heap"

if (CHIP.hasSpareHeap) fenceHeap()
// The gaps are free only after this. What is made next lasts, and must not go beyond the fence.
collectGarbage()
