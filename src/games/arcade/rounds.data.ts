import { table } from "#pack"
import { Kind } from "../qbert/pyramid"
import { ExtraHop } from "../qbert/ruleset"

/** The last level's way goes on for ever. */
export const [LEVELS, LevelByte] = table(
    ["hopsToTarget", "extraHop"],
    [
        { hopsToTarget: 1, extraHop: ExtraHop.Nothing },
        { hopsToTarget: 2, extraHop: ExtraHop.Nothing },
        { hopsToTarget: 1, extraHop: ExtraHop.Undoes },
        { hopsToTarget: 2, extraHop: ExtraHop.OneStepBack },
        { hopsToTarget: 2, extraHop: ExtraHop.Undoes },
    ],
)

const bits = (...numbers: number[]): number => numbers.reduce((all, n) => all | (1 << n), 0)
const RED = bits(Kind.Ball)
const GREEN = bits(Kind.GreenBall)
const IMPS = bits(Kind.FirstImp, Kind.SecondImp)
const WALKERS = bits(Kind.LeftWalker, Kind.RightWalker)
const ALL = RED | GREEN | IMPS | WALKERS

/**
 * Four rounds to a level, and the last four come round for ever. The snake is in all of them.
 * Times are milliseconds between hops. Discs are given by the rows that they are beside, from 0.
 */
// prettier-ignore
const ROUND_LIST = [
    { q: 300, snake: 400, enemies: RED,                    left: [4],          right: [4] },
    { q: 300, snake: 400, enemies: RED,                    left: [5],          right: [3] },
    { q: 300, snake: 390, enemies: GREEN | WALKERS,        left: [2],          right: [5] },
    { q: 300, snake: 390, enemies: GREEN | RED | IMPS,     left: [3],          right: [6] },

    { q: 290, snake: 370, enemies: GREEN | WALKERS | IMPS, left: [3, 6],       right: [4] },
    { q: 290, snake: 360, enemies: GREEN | WALKERS | IMPS, left: [5],          right: [2, 6] },
    { q: 290, snake: 350, enemies: GREEN | RED | IMPS,     left: [4],          right: [3, 5] },
    { q: 290, snake: 340, enemies: ALL,                    left: [2, 5],       right: [6] },

    { q: 270, snake: 320, enemies: GREEN | RED | IMPS,     left: [3, 6],       right: [2, 5] },
    { q: 270, snake: 320, enemies: GREEN | WALKERS | IMPS, left: [1, 4],       right: [4, 6] },
    { q: 270, snake: 310, enemies: ALL,                    left: [2, 5],       right: [3, 6] },
    { q: 270, snake: 310, enemies: ALL,                    left: [4, 6],       right: [1, 5] },

    { q: 260, snake: 290, enemies: GREEN | RED | IMPS,     left: [2, 4, 6],    right: [1, 3, 5] },
    { q: 260, snake: 290, enemies: ALL,                    left: [1, 3, 5],    right: [2, 4, 6] },
    { q: 260, snake: 280, enemies: ALL,                    left: [2, 3, 6],    right: [4, 5] },
    { q: 260, snake: 280, enemies: ALL,                    left: [4, 5],       right: [2, 3, 6] },

    { q: 240, snake: 260, enemies: ALL,                    left: [1, 3, 5, 6], right: [2, 4, 6] },
    { q: 240, snake: 260, enemies: ALL,                    left: [2, 4, 6],    right: [1, 3, 5, 6] },
    { q: 240, snake: 250, enemies: ALL,                    left: [1, 2, 4, 6], right: [3, 4, 5] },
    { q: 240, snake: 250, enemies: ALL,                    left: [3, 4, 5],    right: [1, 2, 4, 6] },
]

/** A newcomer may land each time the snake has hopped this often. */
const SNAKE_HOPS = 4

/** Times are packed in tens of milliseconds. */
export const [ROUNDS, RoundByte] = table(
    ["hop", "newcomer", "enemies", "leftDiscs", "rightDiscs"],
    ROUND_LIST.map(({ q, snake, enemies, left, right }) => ({
        hop: q / 10,
        newcomer: (SNAKE_HOPS * snake) / 10,
        enemies,
        leftDiscs: bits(...left),
        rightDiscs: bits(...right),
    })),
)

/** Each enemy's time between hops, against the snake's. No two are alike, so none keep in step. */
export const PACES = Uint8Array.from(
    Object.values({
        [Kind.Nobody]: 0,
        [Kind.GreenBall]: 1.8,
        [Kind.FirstImp]: 1.48,
        [Kind.SecondImp]: 1.72,
        [Kind.Ball]: 1.56,
        [Kind.LeftWalker]: 1.88,
        [Kind.RightWalker]: 2.04,
        [Kind.SnakeBall]: 1.64,
        [Kind.Snake]: 1,
    }),
    times => Math.round((100 * times) / SNAKE_HOPS),
)
