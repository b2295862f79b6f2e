/** What a hop does to a cube that already has the target colour. */
export enum Relapse {
    None,
    OneStep,
    ToStart,
}

/** One pyramid to be cleared. */
export interface Round {
    readonly level: number
    readonly tickMillis: number
    /** A fresh cube takes two hops, not one. */
    readonly twoHops: boolean
    readonly relapse: Relapse
    /** A bit for each `Kind` that may come, besides balls and the snake. */
    readonly guests: number
    /** The discs: bit `2 * row` is left of that row, and the next bit right of it. */
    readonly discs: number
    readonly bonus: number
}

/** All that tells one kind of Q*bert from another. */
export interface RuleSet {
    readonly rows: number
    /** The length of a game, or 0 for no limit. */
    readonly seconds: number
    readonly cubePoints: number
    /** The score that first earns a life, or `NEVER`. */
    readonly firstExtraLife: number
    /** Falls and finished rounds take time, each round has its own colours, and there is sound. */
    readonly showy: boolean
    /** Rounds count from 0, through all levels. */
    round(index: number): Round
}
