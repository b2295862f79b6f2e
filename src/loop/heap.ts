// Every allocation, and so every call, clears the rest of the free block that it is cut from. In
// a board's one large block that makes a call ten times slower, so its spare heap is cut into gaps.

/** No allocation may be larger than this. */
const GAP_BYTES = 2048
const POST_BYTES = 160
/** They leave 6 to 9 KB of the 64 in one piece, for whatever is too large for a gap that is in use. */
const GAPS = 20
/** Larger than that piece, so the heap has no other place for it. */
const BAIT_BYTES = 9600

const posts: Buffer[] = []
let bait: Buffer | undefined

/** Call first, while the heap is in one piece. Without `collects`, the program gets the bait's room. */
export function fenceHeap(collects: boolean): void {
    const gaps: Buffer[] = []
    bait = Buffer.alloc(BAIT_BYTES)
    for (let i = 0; i < GAPS; i++) {
        posts.push(Buffer.alloc(POST_BYTES))
        gaps.push(Buffer.alloc(GAP_BYTES))
    }
    // The list is emptied, as the build decides how long a local variable keeps its value.
    gaps.insert(0, -GAPS)
    // The gaps are free only after this. What is made next lasts, and must not go beyond the fence.
    collectGarbage()
    if (!collects) bait = undefined
}

/** The VM has no call for this, but it collects when an allocation finds no room. */
export function collectGarbage(): void {
    if (bait === undefined) return
    bait = undefined
    bait = Buffer.alloc(BAIT_BYTES)
}
