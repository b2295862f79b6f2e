import { NEVER } from "../play"
import { Relapse, RuleSet } from "./ruleset"

const FIRST_TICK = 500
const TICK_STEP = 50
const FASTEST_TICK = 50

/** Two hops a second at level 1, 50 ms sooner each level, never under 50 ms. */
export function tickMillis(level: number): number {
    return Math.max(FASTEST_TICK, FIRST_TICK - (level - 1) * TICK_STEP)
}

export const CLASSIC: RuleSet = {
    rows: 6,
    seconds: 120,
    cubePoints: 10,
    firstExtraLife: NEVER,
    showy: false,
    round: index => ({
        level: index + 1,
        tickMillis: tickMillis(index + 1),
        twoHops: false,
        relapse: Relapse.None,
        guests: 0,
        discs: 0,
        bonus: 100,
    }),
}
