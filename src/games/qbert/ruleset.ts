/** What a hop does to a cube that already has the target colour. */
export enum ExtraHop {
    Nothing,
    OneStepBack,
    Undoes,
}

/** One pyramid to be cleared. */
export interface Round {
    /** How long after one hop Q can make the next. */
    readonly hopMillis: number
    readonly hopsToTarget: number
    readonly extraHop: ExtraHop
    readonly level: number
    /** How often a newcomer may land. Each enemy's pace is a share of this. */
    readonly enemyMillis: number
    /** A bit for each `Kind` that may come, besides the snake. */
    readonly enemies: number
    /** See `RIGHT_DISCS`. */
    readonly discs: number
    readonly bonus: number
}

/** All that tells one kind of Q*bert from another. */
export interface RuleSet {
    /** Q hops on a beat that runs on whether he hops or not. */
    readonly hasBeat: boolean
    /** Play stops while a fall, a finished round or a new level's lesson is shown. */
    readonly hasInterludes: boolean
    readonly rows: number
    readonly roundsPerLevel: number
    /** The length of a game, or 0 for no limit. */
    readonly seconds: number
    readonly cubePoints: number
    /** The score that first earns a life, or `NEVER`. */
    readonly firstExtraLife: number
    /** With no snake about, one newcomer in this many is its ball. */
    readonly snakeOdds: number
    /** How long a newcomer is in the air, where it does no harm. */
    readonly landingMillis: number
    /** By `Kind`, the time between its hops, in percent of the round's `enemyMillis`. */
    readonly paces: Buffer
    /** Rounds count from 0, through all levels. */
    round(index: number): Round
}
