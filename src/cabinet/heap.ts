// Every allocation, and so every call, clears the rest of the free block that it is cut from. In
// a board's one large block that makes a call ten times slower, so its spare heap is cut into gaps.

const BLOCK_BYTES = 512
/** 40 KB, of the 57 that a 64 KB heap leaves. */
const BLOCKS = 80
/** No allocation may be larger than the 2 KB between two posts. */
const BLOCKS_A_POST = 5

const posts: Buffer[] = []

/** Call first, while the heap is in one piece. */
export function fenceHeap(): void {
    const blocks: Buffer[] = []
    for (let i = 0; i < BLOCKS; i++) blocks.push(Buffer.alloc(BLOCK_BYTES))
    for (let i = 0; i < BLOCKS; i += BLOCKS_A_POST) posts.push(blocks[i])
}

export function isFenced(): boolean {
    return posts.length > 0
}
