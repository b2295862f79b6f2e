// Every allocation, and so every call, clears the rest of the free block that it is cut from. In
// a board's one large block that makes a call ten times slower, so its spare heap is cut into gaps.

const BLOCK_BYTES = 512
/** 45 KB of the 64. */
const BLOCKS = 90
/** No allocation may be larger than the 2 KB between two posts. */
const BLOCKS_A_POST = 5
/** More than half of what is left beyond the posts, so the heap has no other place for it. */
const LARGEST_BYTES = 9000

/** The first is the largest block. */
const posts: (Buffer | undefined)[] = []

/** Call first, while the heap is in one piece. */
export function fenceHeap(): void {
    const blocks: Buffer[] = []
    for (let i = 0; i < BLOCKS; i++) blocks.push(Buffer.alloc(BLOCK_BYTES))
    posts.push(Buffer.alloc(LARGEST_BYTES))
    for (let i = 0; i < BLOCKS; i += BLOCKS_A_POST) posts.push(blocks[i])
}

export function isFenced(): boolean {
    return posts.length > 0
}

/** The VM has no call for this, but it collects when an allocation finds no room. */
export function collectGarbage(): void {
    if (!isFenced()) return
    posts[0] = undefined
    posts[0] = Buffer.alloc(LARGEST_BYTES)
}
