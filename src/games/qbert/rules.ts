import { NEVER, Play, Sound } from "../play"
import { Random } from "../random"
import { Enemies, Kind } from "./enemies"
import { Direction, firstSquare, NEIGHBOUR, TOP } from "./pyramid"

export const ROWS = 6
const LIVES = 4
const SECONDS = 120
const FIRST_TICK = 500
const TICK_STEP = 50
const FASTEST_TICK = 50
/** Enemies take their first turn on this tick of play, and then every second tick. */
const FIRST_ENEMY_TICK = 5
const FROZEN_TICKS = 4
const BLINK_TICKS = 10
const SQUARE_POINTS = 10
const LEVEL_POINTS = 100
const LIFE_POINTS = 25

/** Two hops a second at level 1, 50 ms sooner each level, never under 50 ms. */
export function tickMillis(level: number): number {
    return Math.max(FASTEST_TICK, FIRST_TICK - (level - 1) * TICK_STEP)
}

export class Qbert implements Play {
    q = TOP
    /** The squares that Q has cleared. */
    cleared = 0
    score = 0
    level = 1
    lives = LIVES
    blinks = 0
    over = false
    stage = 0
    sound = Sound.None
    news = 0
    due = 0
    secondsLeft = SECONDS
    /** Ticks until play goes on after a lost life. */
    frozen = 0
    readonly enemies: Enemies
    private readonly squares = firstSquare(ROWS)
    private hopped = false
    private kept = Direction.None
    private nextTick = 0
    private untilEnemies = 0

    constructor(seed: number) {
        this.enemies = new Enemies(this.squares, new Random(seed))
        this.calmDown(0)
    }

    /** Hops now if this tick's hop is unused, else at the start of the next tick. */
    steer(direction: Direction, now: number): void {
        if (this.frozen > 0) return
        if (this.hopped) this.kept = direction
        else this.hop(direction, now)
    }

    advance(now: number): boolean {
        this.secondsLeft = Math.max(0, SECONDS - Math.idiv(now, 1000))
        if (this.secondsLeft === 0) {
            this.score += this.lives * LIFE_POINTS
            this.over = true
            this.news++
        } else if (now >= this.nextTick) this.tick(this.nextTick)
        this.schedule()
        return true
    }

    private schedule(): void {
        this.due = this.over
            ? NEVER
            : Math.min(this.nextTick, (SECONDS - this.secondsLeft + 1) * 1000)
    }

    private tick(now: number): void {
        this.nextTick = now + tickMillis(this.level)
        if (this.blinks > 0) {
            this.blinks--
            this.news++
        }
        if (this.frozen > 0) {
            this.frozen--
            return
        }
        this.hopped = false
        this.untilEnemies--
        if (this.kept !== Direction.None) this.hop(this.kept, now)
        if (this.untilEnemies > 0) return
        this.untilEnemies = 2
        this.enemies.takeTurn(this.q)
        if (this.enemies.onSquare[this.q] !== Kind.Nobody) this.loseLife(now)
    }

    private hop(direction: Direction, now: number): void {
        const square = NEIGHBOUR[this.q * 8 + direction]
        this.hopped = true
        this.kept = Direction.None
        if (square >= this.squares) {
            this.q = TOP
            this.loseLife(now)
            return
        }
        this.q = square
        if (this.enemies.onSquare[square] !== Kind.Nobody) this.loseLife(now)
        const bit = 1 << square
        if ((this.cleared & bit) !== 0) return
        this.cleared |= bit
        this.score += SQUARE_POINTS
        if (this.cleared === (1 << this.squares) - 1) this.nextLevel(now)
    }

    private loseLife(now: number): void {
        this.lives--
        this.over = this.lives === 0
        this.frozen = FROZEN_TICKS
        this.blinks = BLINK_TICKS
        this.calmDown(now)
    }

    private nextLevel(now: number): void {
        this.score += LEVEL_POINTS
        if (this.over) return
        this.level++
        this.cleared = 0
        this.q = TOP
        this.calmDown(now)
    }

    /** Clears the board and starts a whole tick at `now`. */
    private calmDown(now: number): void {
        this.news++
        this.enemies.sweep()
        this.untilEnemies = FIRST_ENEMY_TICK
        this.hopped = false
        this.kept = Direction.None
        this.nextTick = now + tickMillis(this.level)
        this.schedule()
    }
}
