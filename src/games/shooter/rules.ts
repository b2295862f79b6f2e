import { NEVER } from "../../common/time"
import type { Play, Setup } from "../play"
import { createField, Field, LEVELS, SHOOT, Way } from "./field"
import { Action, Tune } from "./game.packed"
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
/** About 8 ms on a Pico. */
const PLACINGS_PER_STEP = 8
/** Keeps the first step apart from the key that asked for the level. */
const DEAL_DELAY_MILLIS = 10
const SHOW_MILLIS = 100
const TRACE_MILLIS = 120
const KILL_POINTS = 10
const TURN_POINTS = 5

/** Ten levels with one life. No timer runs while it waits for a key. */
export interface Shooter extends Play {
    phase: Phase
    field: Field | undefined
    /** Which of its level's maps this is, and the solver's number of turns for it. */
    mapNumber: number
    par: number
    turns: number
    /** The field's events up to the end of the last whole turn. */
    settledEvents: number
    /** The way of the last step or shot, and whether that shot can still be seen. */
    facing: Way
    firing: boolean
}

export function createShooter(setup: Setup): Shooter {
    const { seed, sound } = setup
    const ahead = Buffer.alloc(MOST_KEYS_AHEAD)
    let typed = 0
    let played = 0
    let waitUntil = 0
    const play: Shooter = {
        act,
        advance,
        score: 0,
        level: setup.level - 1,
        lives: 1,
        blinks: 0,
        over: false,
        due: 0,
        phase: Phase.Dealing,
        field: undefined,
        mapNumber: 0,
        par: 0,
        turns: 0,
        settledEvents: 0,
        facing: Way.Right,
        firing: false,
    }

    /** A step or a shot is played now, or after those that were typed before it. It shows when the enemies have moved. */
    function act(action: Action, now: number): boolean {
        if (action === Action.NextLevel) {
            if (play.phase === Phase.Cleared) nextLevel(now)
        } else if (play.phase === Phase.Waiting || play.phase === Phase.EnemiesMoving) {
            if (typed - played < MOST_KEYS_AHEAD) ahead[typed++ % MOST_KEYS_AHEAD] = action
            if (play.phase === Phase.Waiting) takeTurn(play.field as Field, now)
            play.due = Math.min(play.due, now)
        }
        return false
    }

    function advance(now: number): boolean {
        const field = play.field
        play.due = now
        if (field === undefined) chooseMap()
        else if (play.phase === Phase.Dealing) {
            if (field.deal(PLACINGS_PER_STEP)) play.phase = Phase.Showing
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
        play.firing = false
        play.settledEvents = field.eventCount
    }

    function nextLevel(now: number): void {
        play.level++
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
        play.mapNumber = map + 1
        play.par = MAPS[entry + 1]
        play.field = createField(play.level, MAPS[entry])
    }

    function takeTurn(field: Field, now: number): void {
        const enemies = field.enemies
        const action = ahead[played++ % MOST_KEYS_AHEAD]
        if (!field.act(action)) return
        play.turns++
        play.facing = action % SHOOT
        play.firing = action >= SHOOT
        if (play.firing) sound(field.enemies < enemies ? Tune.Hit : Tune.Shot)
        play.score += (enemies - field.enemies) * KILL_POINTS
        waitUntil = action < SHOOT ? now : now + TRACE_MILLIS
        play.phase = Phase.EnemiesMoving
    }

    function moveEnemies(field: Field, now: number): void {
        field.moveEnemies()
        play.settledEvents = field.eventCount
        play.phase = Phase.Waiting
        if (field.lost) {
            played = typed
            sound(Tune.Caught)
            play.lives = 0
            play.over = true
        } else if (field.enemies === 0) {
            play.score += TURN_POINTS * Math.max(0, 2 * play.par - play.turns)
            played = typed
            play.phase = Phase.Cleared
            sound(Tune.Cleared)
            play.over = play.level === LEVELS
            if (play.over) play.outcome = "YOU WIN!"
        }
        if (played === typed) rest(field, now)
    }

    nextLevel(0)
    return play
}

/** What a view should say under the map, if anything. */
export function messageOf(play: Shooter): string {
    if (play.lives === 0) return "The marked enemy got you."
    if (play.phase !== Phase.Cleared) return ""
    return play.over ? "CLEARED, and so are all ten." : "CLEARED. Enter or A goes on."
}
