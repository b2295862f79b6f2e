import { Kind } from "./enemies"
import { Round, RuleSet } from "./ruleset"

export const ROUNDS_A_LEVEL = 4
/** For levels 1 to 5, the hops that a fresh cube takes and its `Relapse`. Level 5 goes on for ever. */
const LEVELS = hex`01 00  02 00  01 02  02 01  02 02`
/** For each round of a level, the rows of its left and right discs. */
const DISC_ROWS = hex`04 04  05 03  02 05  03 04`
const IMPS = (1 << Kind.FirstImp) | (1 << Kind.SecondImp)
const WALKERS = (1 << Kind.LeftWalker) | (1 << Kind.RightWalker)
const FIRST_TICK = 400
const TICK_STEP = 8
const FASTEST_TICK = 240

function round(index: number): Round {
    const level = Math.idiv(index, ROUNDS_A_LEVEL)
    const rule = Math.min(2 * level, LEVELS.length - 2)
    const discs = 2 * (index % ROUNDS_A_LEVEL)
    return {
        level: level + 1,
        tickMillis: Math.max(FASTEST_TICK, FIRST_TICK - index * TICK_STEP),
        twoHops: LEVELS[rule] === 2,
        relapse: LEVELS[rule + 1],
        guests: (1 << Kind.GreenBall) | (index >= 1 ? IMPS : 0) | (index >= 2 ? WALKERS : 0),
        discs: (1 << (2 * DISC_ROWS[discs])) | (2 << (2 * DISC_ROWS[discs + 1])),
        bonus: Math.min(5000, 1000 + 250 * index),
    }
}

export const ARCADE: RuleSet = {
    rows: 7,
    seconds: 0,
    cubePoints: 25,
    firstExtraLife: 8000,
    showy: true,
    round: round,
}
