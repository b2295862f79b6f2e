import { NEVER, Play, Sound } from "../play"
import { Field, LEVELS } from "./field"
import { MAPS, MAPS_A_LEVEL } from "./maps"

export enum Phase {
    Dealing,
    /** The map is dealt, but keys typed before it could be seen are still dropped. */
    Showing,
    Waiting,
    EnemiesMoving,
    Cleared,
}

const MOST_KEYS_AHEAD = 256
/** Each about 6 ms on a Pico. */
const PLACINGS_A_SLICE = 10
const MOVES_A_SLICE = 10
const SHOW_MILLIS = 100
const TRACE_MILLIS = 120
const KILL_POINTS = 10
const TURN_POINTS = 5

/** Ten levels with one life. No timer runs while it waits for a key. */
export class Shooter implements Play {
    score = 0
    level = 0
    lives = 1
    blinks = 0
    over = false
    stage = 0
    sound = Sound.None
    news = 0
    due = 0
    phase = Phase.Dealing
    field: Field | undefined
    /** Which of its level's maps this is, and the solver's number of turns for it. */
    map = 0
    par = 0
    turns = 0
    /** The field's events up to the end of the last whole turn. */
    settledEvents = 0
    private readonly ahead = Buffer.alloc(MOST_KEYS_AHEAD)
    private typed = 0
    private played = 0
    private waitUntil = 0

    constructor(private readonly seed: number) {
        this.nextLevel(0)
    }

    /** Plays an action of `field.ts` now, or after those typed before it. */
    order(action: number, now: number): void {
        if (this.phase !== Phase.Waiting && this.phase !== Phase.EnemiesMoving) return
        if (this.typed - this.played === MOST_KEYS_AHEAD) return
        this.ahead[this.typed++ % MOST_KEYS_AHEAD] = action
        if (this.due <= now) return
        this.due = now
        this.news++
    }

    confirm(now: number): void {
        if (this.phase === Phase.Cleared) this.nextLevel(now)
    }

    advance(now: number): boolean {
        const field = this.field
        this.due = now
        if (field === undefined) this.chooseMap()
        else if (this.phase === Phase.Dealing) {
            if (field.deal(PLACINGS_A_SLICE)) this.phase = Phase.Showing
        } else if (this.phase === Phase.EnemiesMoving) this.moveEnemies(field)
        else if (this.played < this.typed) this.takeTurn(field, now)
        else if (now < this.waitUntil) this.due = this.waitUntil
        else {
            if (this.phase === Phase.Showing) this.phase = Phase.Waiting
            field.wipeTrace()
            this.settledEvents = field.eventCount
            this.due = NEVER
        }
        return this.phase !== Phase.Dealing && this.phase !== Phase.EnemiesMoving
    }

    private nextLevel(now: number): void {
        this.level++
        this.news++
        this.field = undefined
        this.phase = Phase.Dealing
        this.turns = this.settledEvents = 0
        this.waitUntil = now + SHOW_MILLIS
        this.due = now
    }

    /** Seeds 0 to 63 between them deal every map of the table. */
    private chooseMap(): void {
        const map = (this.seed + this.level * ((this.seed >> 6) & 0xff)) & (MAPS_A_LEVEL - 1)
        const entry = 2 * ((this.level - 1) * MAPS_A_LEVEL + map)
        this.map = map + 1
        this.par = MAPS[entry + 1]
        this.field = new Field(this.level, MAPS[entry])
    }

    private takeTurn(field: Field, now: number): void {
        const enemies = field.enemies
        if (!field.act(this.ahead[this.played++ % MOST_KEYS_AHEAD])) return
        this.turns++
        this.score += (enemies - field.enemies) * KILL_POINTS
        this.waitUntil = field.hasTrace() ? now + TRACE_MILLIS : now
        this.phase = Phase.EnemiesMoving
    }

    private moveEnemies(field: Field): void {
        if (!field.moveEnemies(MOVES_A_SLICE)) return
        this.settledEvents = field.eventCount
        this.phase = Phase.Waiting
        if (field.lost || field.enemies === 0) this.news++
        if (field.lost) {
            this.played = this.typed
            this.lives = 0
            this.over = true
        } else if (field.enemies === 0) {
            this.score += TURN_POINTS * Math.max(0, 2 * this.par - this.turns)
            this.played = this.typed
            this.phase = Phase.Cleared
            this.over = this.level === LEVELS
        }
    }
}
