import { Kind } from "./enemies"
import { Direction, distance, MOST_SQUARES, NEIGHBOUR, SQUARE_OF_BIT } from "./pyramid"
import type { Qbert } from "./rules"

const DANGER = 100

/** Plays the demo: towards the first unfinished cube, by way of others, and away from enemies. */
export function pilot(play: Qbert): Direction {
    const onSquare = play.enemies.onSquare
    const goal = SQUARE_OF_BIT[(~play.cleared & (play.cleared + 1)) % 37]
    let best = Direction.None
    let least = DANGER
    for (let way = Direction.UpRight; way <= Direction.DownRight; way++) {
        const square = NEIGHBOUR[play.q * 8 + way]
        if (square >= MOST_SQUARES || onSquare[square] >= Kind.Ball) continue
        let cost = (play.cleared & (1 << square)) === 0 ? 0 : 1 + distance(square, goal)
        for (let side = Direction.UpRight; side <= Direction.DownRight; side++) {
            const beside = NEIGHBOUR[square * 8 + side]
            if (beside >= MOST_SQUARES) continue
            // Only the snake strikes from below.
            if (onSquare[beside] >= (side <= Direction.UpLeft ? Kind.Ball : Kind.Snake))
                cost += DANGER / 2
        }
        if (cost >= least) continue
        least = cost
        best = way
    }
    return best
}
