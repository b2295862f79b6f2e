import { RIGHT_DISCS } from "../qbert/pyramid"
import type { Round, RuleSet } from "../qbert/ruleset"
import { LevelByte, LEVELS, PACES, RoundByte, ROUNDS } from "./rounds.packed"

const ROUNDS_PER_LEVEL = 4
const LAST_LEVEL = 4

function round(index: number): Round {
    const level = Math.idiv(index, ROUNDS_PER_LEVEL)
    const listed = Math.min(level, LAST_LEVEL)
    const rule = listed * LevelByte.Count
    const row = (listed * ROUNDS_PER_LEVEL + (index % ROUNDS_PER_LEVEL)) * RoundByte.Count
    return {
        hopMillis: 10 * ROUNDS[row + RoundByte.hop],
        hopsToTarget: LEVELS[rule + LevelByte.hopsToTarget],
        extraHop: LEVELS[rule + LevelByte.extraHop],
        level: level + 1,
        enemyMillis: 10 * ROUNDS[row + RoundByte.newcomer],
        enemies: ROUNDS[row + RoundByte.enemies],
        discs:
            ROUNDS[row + RoundByte.leftDiscs] | (ROUNDS[row + RoundByte.rightDiscs] << RIGHT_DISCS),
        bonus: Math.min(5000, 1000 + 250 * index),
    }
}

export const ARCADE: RuleSet = {
    hasBeat: false,
    hasInterludes: true,
    rows: 7,
    roundsPerLevel: ROUNDS_PER_LEVEL,
    seconds: 0,
    cubePoints: 25,
    firstExtraLife: 8000,
    snakeOdds: 4,
    landingMillis: 384,
    paces: PACES,
    round,
}
