// Cubes are numbered in reading order from the top, so a smaller pyramid is a prefix of the
// largest one, and a set of cubes is one bit mask. pyramid.data.ts has the tables.

export const TOP = 0
export const NOWHERE = -1
export const MOST_ROWS = 7
export const MOST_CUBES = 28

/** Opposite hops are two apart. Only walkers go left and right. */
export enum Direction {
    UpRight,
    UpLeft,
    DownLeft,
    DownRight,
    Left,
    Right,
    None,
    Count,
}

/** In order of danger: of two on one cube, the later one is seen and felt. */
export enum Kind {
    Nobody,
    GreenBall,
    FirstImp,
    SecondImp,
    /** From here on they are deadly. */
    Ball,
    LeftWalker,
    RightWalker,
    SnakeBall,
    Snake,
}

/** In a set of discs, bit `row` is left of that row, and this much higher is right of it. */
export const RIGHT_DISCS = 8

/** The cubes of a lesson: the top one, the two under it, and the one under both. */
export const LESSON_CUBES = 0b10111

export function isUpward(way: Direction): boolean {
    return way === Direction.UpRight || way === Direction.UpLeft
}

export function isLeftward(way: Direction): boolean {
    return way === Direction.UpLeft || way === Direction.DownLeft || way === Direction.Left
}

/** The number of cubes above `row`, which is also the first cube of that row. */
export function firstCube(row: number): number {
    return (row * (row + 1)) >> 1
}
