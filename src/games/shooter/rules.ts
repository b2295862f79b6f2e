import { NEVER } from "../../common/time"
import { Device } from "../../input/device"
import type { Play, Setup } from "../play"
import { createField, Field, LEVELS, SHOOT, Way } from "./field"
import { Action, Tune } from "./game.packed"
import { MAPS, MAPS_A_LEVEL } from "./maps"

export enum Phase {
    Dealing,
    /** The map is dealt, but keys typed before it could be seen are still dropped. */
    Showing,
    Playing,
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
    /** What the last cleared map has added for its turns. */
    bonus: number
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
        bonus: 0,
        facing: Way.Right,
        firing: false,
        waits: false,
        isAnswer: action => action === Action.NextLevel && play.phase === Phase.Cleared,
    }

    /** A step or a shot waits for `advance`, which keeps the run of its key short. */
    function act(action: Action, now: number): boolean {
        if (action === Action.NextLevel) {
            if (play.phase === Phase.Cleared) nextLevel(now)
        } else if (play.phase === Phase.Playing && typed - played < MOST_KEYS_AHEAD) {
            ahead[typed % MOST_KEYS_AHEAD] = action
            typed++
            play.due = now
        }
        return false
    }

    function advance(now: number): boolean {
        const { field } = play
        play.due = now
        if (field === undefined) chooseMap()
        else if (play.phase === Phase.Dealing) {
            if (field.deal(PLACINGS_PER_STEP)) play.phase = Phase.Showing
        } else if (played < typed) takeTurn(field, now)
        else if (now < waitUntil) play.due = waitUntil
        else rest(field)
        return play.phase !== Phase.Dealing
    }

    /** Once a new map or a trace has had its time on the screen, no timer runs. */
    function rest(field: Field): void {
        if (play.phase === Phase.Showing) play.phase = Phase.Playing
        field.wipeTrace()
        play.firing = false
        play.due = NEVER
    }

    function nextLevel(now: number): void {
        play.level++
        play.field = undefined
        play.phase = Phase.Dealing
        play.turns = 0
        play.waits = false
        waitUntil = now + SHOW_MILLIS
        play.due = now + DEAL_DELAY_MILLIS
        sound(Tune.Start)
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
        const { enemies } = field
        const action = ahead[played % MOST_KEYS_AHEAD]
        played++
        if (!field.takeTurn(action)) return sound(Tune.Bump)
        const isShot = action >= SHOOT
        const hasKilled = field.enemies < enemies
        play.turns++
        play.facing = action % SHOOT
        play.firing = isShot
        if (hasKilled) play.score += KILL_POINTS
        if (isShot) sound(hasKilled ? Tune.Hit : Tune.Shot)
        else sound(Tune.Step)
        if (field.lost) lose()
        else if (field.enemies === 0) finishMap()
        waitUntil = isShot ? now + TRACE_MILLIS : now
        if (played === typed) play.due = isShot ? waitUntil : NEVER
    }

    function lose(): void {
        played = typed
        play.lives = 0
        play.over = true
        sound(Tune.Caught)
    }

    function finishMap(): void {
        played = typed
        play.bonus = TURN_POINTS * Math.max(0, 2 * play.par - play.turns)
        play.score += play.bonus
        play.phase = Phase.Cleared
        play.over = play.level === LEVELS
        play.waits = !play.over
        if (play.over) play.outcome = "YOU WIN!"
        sound(play.over ? Tune.Victory : Tune.Cleared)
    }

    nextLevel(0)
    return play
}

/** What a view should say under the map, if anything. */
export function messageOf(play: Shooter, device: Device): string {
    if (play.lives === 0) return "The marked enemy got next to you."
    if (play.phase !== Phase.Cleared) return ""
    if (play.over) return "CLEARED, and so are all ten."
    return `CLEARED +${play.bonus}. ${wayOn(device)}`
}

function wayOn(device: Device): string {
    if (device === Device.Touch) return "Tap Next level."
    return device === Device.Keyboard ? "Enter goes on." : "A goes on."
}
