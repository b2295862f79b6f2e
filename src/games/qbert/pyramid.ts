// Squares are numbered in reading order from the top, so a smaller pyramid is a prefix of the
// largest one, and a set of squares is one bit mask.

export const TOP = 0
export const MOST_ROWS = 7
export const MOST_SQUARES = 28

export enum Direction {
    UpRight,
    UpLeft,
    DownLeft,
    DownRight,
    Left,
    Right,
    None,
}

/** The row of each square, from 0. */
export const ROW = Buffer.alloc(MOST_SQUARES)
/** The place of each square in its row, from 0 at the left. */
export const PLACE = Buffer.alloc(MOST_SQUARES)
/** At `square * 8 + direction`, the next square; off the pyramid, a number past the last one. */
export const NEIGHBOUR = Buffer.alloc(MOST_SQUARES * 8)
/** At `bit % 37`, the square of a mask with one bit: 2 is a primitive root of 37. */
export const SQUARE_OF_BIT = Buffer.alloc(37)

/** The number of squares above `row`, which is also the first square of that row. */
export function firstSquare(row: number): number {
    return (row * (row + 1)) >> 1
}

/** The fewest hops between two squares. */
export function distance(from: number, to: number): number {
    const right = PLACE[to] - PLACE[from]
    return Math.abs(right) + Math.abs(ROW[to] - ROW[from] - right)
}

function survey(row: number, place: number): void {
    const square = firstSquare(row) + place
    const next = square * 8
    ROW[square] = row
    PLACE[square] = place
    SQUARE_OF_BIT[(1 << square) % 37] = square
    NEIGHBOUR[next + Direction.UpRight] = place < row ? square - row : MOST_SQUARES
    NEIGHBOUR[next + Direction.UpLeft] = place > 0 ? square - row - 1 : MOST_SQUARES
    NEIGHBOUR[next + Direction.DownLeft] = square + row + 1
    NEIGHBOUR[next + Direction.DownRight] = square + row + 2
    NEIGHBOUR[next + Direction.Left] = place > 0 ? square - 1 : MOST_SQUARES
    NEIGHBOUR[next + Direction.Right] = place < row ? square + 1 : MOST_SQUARES
}

for (let row = 0; row < MOST_ROWS; row++) {
    for (let place = 0; place <= row; place++) survey(row, place)
}
