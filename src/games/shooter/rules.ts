import { NEVER, Sound, WritablePlay } from "../play"
import { createField, Field, LEVELS, SHOOT } from "./field"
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
const PLACINGS_A_SLICE = 8
const MOVES_A_SLICE = 15
/** Keeps the first slice apart from the key that asked for the level. */
const DEAL_DELAY_MILLIS = 10
const SHOW_MILLIS = 100
const TRACE_MILLIS = 120
const KILL_POINTS = 10
const TURN_POINTS = 5

/** Ten levels with one life. No timer runs while it waits for a key. */
export interface Shooter extends WritablePlay {
    phase: Phase
    field: Field | undefined
    /** Which of its level's maps this is, and the solver's number of turns for it. */
    map: number
    par: number
    turns: number
    /** The field's events up to the end of the last whole turn. */
    settledEvents: number
    /** Plays an action of `field.ts` now, or after those typed before it. */
    order(action: number, now: number): void
    confirm(now: number): void
}

export function createShooter(seed: number): Shooter {
    const ahead = Buffer.alloc(MOST_KEYS_AHEAD)
    let typed = 0
    let played = 0
    let waitUntil = 0
    const play: Shooter = {
        score: 0,
        level: 0,
        lives: 1,
        blinks: 0,
        over: false,
        stage: 0,
        sound: Sound.None,
        news: 0,
        due: 0,
        phase: Phase.Dealing,
        field: undefined,
        map: 0,
        par: 0,
        turns: 0,
        settledEvents: 0,
        order,
        confirm,
        advance,
    }

    function order(action: number, now: number): void {
        if (play.phase !== Phase.Waiting && play.phase !== Phase.EnemiesMoving) return
        if (typed - played === MOST_KEYS_AHEAD) return
        ahead[typed++ % MOST_KEYS_AHEAD] = action
        if (play.due <= now) return
        play.due = now
        play.news++
    }

    function confirm(now: number): void {
        if (play.phase === Phase.Cleared) nextLevel(now)
    }

    function advance(now: number): boolean {
        const field = play.field
        play.due = now
        if (field === undefined) chooseMap()
        else if (play.phase === Phase.Dealing) {
            if (field.deal(PLACINGS_A_SLICE)) play.phase = Phase.Showing
        } else if (play.phase === Phase.EnemiesMoving) moveEnemies(field, now)
        else if (played < typed) takeTurn(field, now)
        else rest(field, now)
        return play.phase !== Phase.Dealing && play.phase !== Phase.EnemiesMoving
    }

    /** Once a new map or a trace has had its time on the screen, no timer runs. */
    function rest(field: Field, now: number): void {
        play.due = now < waitUntil ? waitUntil : NEVER
        if (now < waitUntil) return
        if (play.phase === Phase.Showing) play.phase = Phase.Waiting
        field.wipeTrace()
        play.settledEvents = field.eventCount
    }

    function nextLevel(now: number): void {
        play.level++
        play.news++
        play.field = undefined
        play.phase = Phase.Dealing
        play.turns = play.settledEvents = 0
        waitUntil = now + SHOW_MILLIS
        play.due = now + DEAL_DELAY_MILLIS
    }

    /** Seeds 0 to 63 between them deal every map of the table. */
    function chooseMap(): void {
        const map = (seed + play.level * ((seed >> 6) & 0xff)) & (MAPS_A_LEVEL - 1)
        const entry = 2 * ((play.level - 1) * MAPS_A_LEVEL + map)
        play.map = map + 1
        play.par = MAPS[entry + 1]
        play.field = createField(play.level, MAPS[entry])
    }

    function takeTurn(field: Field, now: number): void {
        const enemies = field.enemies
        const action = ahead[played++ % MOST_KEYS_AHEAD]
        if (!field.act(action)) return
        play.turns++
        play.score += (enemies - field.enemies) * KILL_POINTS
        waitUntil = action < SHOOT ? now : now + TRACE_MILLIS
        play.phase = Phase.EnemiesMoving
    }

    function moveEnemies(field: Field, now: number): void {
        if (!field.moveEnemies(MOVES_A_SLICE)) return
        play.settledEvents = field.eventCount
        play.phase = Phase.Waiting
        if (field.lost || field.enemies === 0) play.news++
        if (field.lost) {
            played = typed
            play.lives = 0
            play.over = true
        } else if (field.enemies === 0) {
            play.score += TURN_POINTS * Math.max(0, 2 * play.par - play.turns)
            played = typed
            play.phase = Phase.Cleared
            play.over = play.level === LEVELS
        }
        if (played === typed) rest(field, now)
    }

    nextLevel(0)
    return play
}
