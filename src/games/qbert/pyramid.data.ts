import { Direction, firstCube, Kind, MOST_CUBES, MOST_ROWS } from "./pyramid"

const CUBES = Array.from({ length: MOST_ROWS }, (_, row) =>
    Array.from({ length: row + 1 }, (_, place) => ({ row, place })),
).flat()

/** The row of each cube, and its place in that row from the left. Both count from 0. */
export const ROW = Uint8Array.from(CUBES, cube => cube.row)
export const PLACE = Uint8Array.from(CUBES, cube => cube.place)

/** How each direction changes the row and the place. */
const STEPS: Record<number, [number, number]> = {
    [Direction.UpRight]: [-1, 0],
    [Direction.UpLeft]: [-1, -1],
    [Direction.DownLeft]: [1, 0],
    [Direction.DownRight]: [1, 1],
    [Direction.Left]: [0, -1],
    [Direction.Right]: [0, 1],
}

/** At `cube * Direction.Count + direction`, the next cube; off the pyramid, a number past the last. */
export const NEIGHBOUR = Uint8Array.from({ length: MOST_CUBES * Direction.Count }, (_, i) => {
    const from = CUBES[Math.floor(i / Direction.Count)]
    const [down, right] = STEPS[i % Direction.Count] ?? [-MOST_ROWS, 0]
    const [row, place] = [from.row + down, from.place + right]
    return place >= 0 && place <= row ? firstCube(row) + place : MOST_CUBES
})

/** By cube, the hop that goes on round a lesson's four cubes, clockwise. */
export const LESSON_WAYS = Uint8Array.of(
    Direction.DownRight,
    Direction.UpRight,
    Direction.DownLeft,
    Direction.None,
    Direction.UpLeft,
)

const DOWNWARDS = [Direction.DownLeft, Direction.DownRight]

/** By `Kind`, the two ways that each tosses a coin between. The snake chases instead. */
export const WAYS = Uint8Array.from(
    Object.values({
        [Kind.Nobody]: [Direction.None, Direction.None],
        [Kind.GreenBall]: DOWNWARDS,
        [Kind.FirstImp]: DOWNWARDS,
        [Kind.SecondImp]: DOWNWARDS,
        [Kind.Ball]: DOWNWARDS,
        [Kind.LeftWalker]: [Direction.Right, Direction.UpRight],
        [Kind.RightWalker]: [Direction.Left, Direction.UpLeft],
        [Kind.SnakeBall]: DOWNWARDS,
    }).flat(),
)

/** One of these sixteen is drawn for each newcomer. If the round has no place for it, a ball may come. */
export const LOTS = Uint8Array.from([
    ...[Kind.GreenBall, Kind.FirstImp, Kind.SecondImp],
    ...[Kind.LeftWalker, Kind.RightWalker, Kind.LeftWalker, Kind.RightWalker],
    ...Array<Kind>(9).fill(Kind.Nobody),
])
