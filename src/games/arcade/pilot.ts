import { lowestBit } from "../../common/bits"
import { distance } from "../qbert/enemies"
import { Direction, Kind, MOST_CUBES } from "../qbert/pyramid"
import { NEIGHBOUR } from "../qbert/pyramid.packed"
import type { Qbert } from "../qbert/state"

const DANGER = 100

/** Plays the demo: towards the first unfinished cube, by way of others, and away from enemies. */
export function pilot(play: Qbert): Direction {
    const { onCube } = play.enemies
    const goal = lowestBit(~play.cleared)
    let best = Direction.None
    let least = DANGER
    for (let way = Direction.UpRight; way <= Direction.DownRight; way++) {
        const cube = NEIGHBOUR[play.q * Direction.Count + way]
        if (cube >= MOST_CUBES || onCube[cube] >= Kind.Ball) continue
        let cost = (play.cleared & (1 << cube)) === 0 ? 0 : 1 + distance(cube, goal)
        for (let side = Direction.UpRight; side <= Direction.DownRight; side++) {
            // Only the snake strikes from below.
            const feared = side <= Direction.UpLeft ? Kind.Ball : Kind.Snake
            if (onCube[NEIGHBOUR[cube * Direction.Count + side]] >= feared) cost += DANGER / 2
        }
        if (cost >= least) continue
        least = cost
        best = way
    }
    return best
}
