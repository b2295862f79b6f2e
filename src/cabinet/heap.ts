// Every allocation, and so every call, clears the rest of the free block that it is cut from. In
// a board's one large block that makes a call ten times slower, so its spare heap is cut into gaps.

/** No allocation may be larger than this. */
const GAP_BYTES = 2048
const POST_BYTES = 160
/** They leave 6 to 9 KB of the 64 in one piece, for whatever is too large for a gap that is in use. */
const GAPS = 20
/** Larger than that piece, so the heap has no other place for it. */
const LARGEST_BYTES = 9600

/** The first is the largest block. */
const posts: (Buffer | undefined)[] = []
/** It is the module's, as the build decides how long a local variable keeps its value. */
let gaps: Buffer[] | undefined

/** Call first, while the heap is in one piece. */
export function fenceHeap(): void {
    gaps = []
    posts.push(Buffer.alloc(LARGEST_BYTES))
    for (let i = 0; i < GAPS; i++) {
        posts.push(Buffer.alloc(POST_BYTES))
        gaps.push(Buffer.alloc(GAP_BYTES))
    }
    gaps = undefined
}

/** The VM has no call for this, but it collects when an allocation finds no room. */
export function collectGarbage(): void {
    if (posts[0] === undefined) return
    posts[0] = undefined
    posts[0] = Buffer.alloc(LARGEST_BYTES)
}

/** Gives the largest block's room to the program. From then on the VM collects when it likes. */
export function giveUpCollecting(): void {
    posts[0] = undefined
}
