import { NEVER } from "../../common/time"
import { EVEN_PACES } from "./game.packed"
import { Kind } from "./pyramid"
import { ExtraHop, Round, RuleSet } from "./ruleset"

const FIRST_TICK = 500
const TICK_STEP = 50
const FASTEST_TICK = 50

/** Two hops a second at level 1, 50 ms sooner each level, never under 50 ms. Enemies have half that rate. */
function round(index: number): Round {
    const tick = Math.max(FASTEST_TICK, FIRST_TICK - index * TICK_STEP)
    return {
        hopMillis: tick,
        hopsToTarget: 1,
        extraHop: ExtraHop.Nothing,
        level: index + 1,
        enemyMillis: 2 * tick,
        enemies: 1 << Kind.Ball,
        discs: 0,
        bonus: 100,
    }
}

export const CLASSIC: RuleSet = {
    hasBeat: true,
    hasInterludes: false,
    rows: 6,
    roundsPerLevel: 1,
    seconds: 120,
    cubePoints: 10,
    firstExtraLife: NEVER,
    snakeOdds: 4,
    landingMillis: 0,
    paces: EVEN_PACES,
    round,
}
