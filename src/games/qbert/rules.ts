import { NEVER } from "../../common/time"
import type { Play, Setup } from "../play"
import { Random } from "../random"
import { createEnemies, distance, Enemies } from "./enemies"
import { Action, Tune } from "./game.packed"
import { Direction, firstCube, Kind, RIGHT_DISCS, TOP } from "./pyramid"
import { NEIGHBOUR, ROW } from "./pyramid.packed"
import { ExtraHop, Round, RuleSet } from "./ruleset"

/** What is going on. All but `Play` are interludes, which last for a number of frames. */
export enum Phase {
    Play,
    Curse,
    /** Q shows on four cubes what a hop does at a new level. */
    Lesson,
    /** Says whose turn it is. */
    Handover,
    Fall,
    Ride,
    Cheer,
}

const LIVES = 4
/** Times in hops of Q's. */
const FIRST_ENEMY_HOPS = 5
const CURSE_HOPS = 4
const HANDOVER_HOPS = 5
const BLINKS = 10
/** A frame of a fall, a ride or a cheer. In other interludes a frame is a hop. */
export const FRAME_MILLIS = 160
export const FALL_FRAMES = 3
const CHEER_FRAMES = 9
const FREEZE_MILLIS = 4000
/** A snake this near to where Q takes a disc jumps after him. */
const LURE_HOPS = 2
const EXTRA_LIFE_STEP = 14000
/** The top cube, the two under it, and the one under both. */
export const LESSON_CUBES = 0b10111
/** The frames that a lesson stands still for at its end. */
const LESSON_REST = 3
/** The fields that each player has for themselves. */
const OWN_FIELDS = [
    "score",
    "lives",
    "roundIndex",
    "cleared",
    "halfway",
    "discs",
    "q",
    "extraLifeAt",
]

enum Points {
    HalfCube = 15,
    LifeLeft = 25,
    DiscLeft = 50,
    GreenBall = 100,
    Imp = 300,
    Snake = 500,
}

/** Steers in place of a player. */
export type Pilot = (play: Qbert) => Direction

/** The engine of every kind of Q*bert. */
export interface Qbert extends Play {
    /** Q's cube. During a fall or a ride, the one that he is beside. */
    q: number
    /** The cubes that have the target colour, and those that are one hop short of it. */
    cleared: number
    halfway: number
    phase: Phase
    /** The way of Q's last hop, and whether that took him off the pyramid. */
    facing: Direction
    fell: boolean
    secondsLeft: number
    blinks: number
    readonly enemies: Enemies
    readonly rules: RuleSet
    round: Round
    roundIndex: number
    /** Counts the pyramids that have been set up: for each round, lesson and change of player. */
    pyramids: number
    discs: number
    /** Frames until the interlude ends. */
    frames: number
    frozen: boolean
    /** Whose turn it is, from 0. */
    player: number
    extraLifeAt: number
    /** The round's bonus as it stands. */
    bonus(): number
    /** The disc that Q is riding, as a set of one. */
    discBeside(): number
}

/** A game with a `pilot` scores nothing. */
export function createQbert(
    rules: RuleSet,
    setup: Setup,
    players: number,
    pilot: Pilot | undefined,
): Qbert {
    const { hasBeat, hasInterludes, seconds, cubePoints } = rules
    const { sound } = setup
    const enemies = createEnemies(rules, new Random(setup.seed))
    const { onCube } = enemies
    const cubes = firstCube(rules.rows)
    const firstRound = (setup.level - 1) * rules.roundsPerLevel
    const scores = players > 1 ? [0, 0] : undefined
    let round = rules.round(firstRound)
    /** When play last went on, which is when the beat starts; and when Q can next hop. */
    let beatAt = 0
    let readyAt = 0
    /** A hop that came too early, and waits for `readyAt`. */
    let kept = Direction.None
    let frameAt = NEVER
    let blinkAt = NEVER
    let turnIsOver = false
    // The fields that a hop uses come first, as the VM finds a field by searching from the start.
    const play: Qbert = {
        act,
        over: false,
        q: TOP,
        phase: Phase.Play,
        cleared: 0,
        halfway: 0,
        score: 0,
        facing: Direction.DownRight,
        due: 0,
        advance,
        level: round.level,
        lives: LIVES,
        blinks: 0,
        secondsLeft: seconds,
        extraLifeAt: rules.firstExtraLife,
        pyramids: 0,
        discs: round.discs,
        frames: 0,
        frozen: false,
        fell: false,
        enemies,
        rules,
        round,
        roundIndex: firstRound,
        player: 0,
        scores,
        bonus,
        discBeside,
    }
    const waiting =
        scores === undefined ? undefined : ({ ...play } as unknown as Record<string, number>)

    function act(action: Action, now: number): boolean {
        if (action === Action.Stop) {
            // Only a hop in the way of the last one can have come from holding the stick.
            if (kept === play.facing) kept = Direction.None
            return false
        }
        if (play.phase !== Phase.Play) {
            if (play.phase !== Phase.Lesson) return false
            startRound(now)
        } else if (now >= readyAt) hop(action as number, now)
        else {
            kept = action as number
            schedule()
            return false
        }
        return true
    }

    function advance(now: number): void {
        if (seconds > 0) play.secondsLeft = Math.max(0, seconds - Math.idiv(now, 1000))
        if (now >= blinkAt) blinkAt = --play.blinks > 0 ? blinkAt + round.hopMillis : NEVER
        if (seconds > 0 && play.secondsLeft === 0) {
            award(play.lives * Points.LifeLeft)
            play.over = true
        } else if (play.phase !== Phase.Play) {
            if (now >= frameAt) nextFrame(frameAt)
        } else if (now >= readyAt && (kept !== Direction.None || pilot !== undefined)) {
            if (pilot !== undefined) kept = pilot(play)
            if (kept === Direction.None) readyAt += round.hopMillis
            else hop(kept, readyAt)
        }
        if (play.phase === Phase.Play && now >= enemies.due && !play.over) moveEnemies(enemies.due)
        schedule()
    }

    function schedule(): void {
        let due = play.phase === Phase.Play ? enemies.due : frameAt
        if (play.phase === Phase.Play && (kept !== Direction.None || pilot !== undefined))
            due = Math.min(due, readyAt)
        if (seconds > 0) due = Math.min(due, (seconds - play.secondsLeft + 1) * 1000)
        play.due = play.over ? NEVER : Math.min(due, blinkAt)
    }

    function moveEnemies(now: number): void {
        const trampled = enemies.move(now, play.q, round)
        play.frozen = false
        if (trampled !== 0) {
            play.cleared &= ~trampled
            play.halfway &= ~trampled
        }
        if (onCube[play.q] !== Kind.Nobody) meet(now)
    }

    function hop(direction: Direction, now: number): void {
        const cube = NEIGHBOUR[play.q * Direction.Count + direction]
        const { hopMillis } = round
        readyAt = now + hopMillis - (hasBeat ? (now - beatAt) % hopMillis : 0)
        kept = Direction.None
        play.facing = direction
        if (cube < cubes) land(cube, now)
        else leave(now)
    }

    function land(cube: number, now: number): void {
        const bit = 1 << cube
        play.q = cube
        sound(Tune.Hop)
        if (onCube[cube] !== Kind.Nobody) meet(now)
        if ((play.cleared & bit) !== 0) {
            if (round.extraHop !== ExtraHop.Nothing) play.cleared ^= bit
            if (round.extraHop === ExtraHop.OneStepBack) play.halfway |= bit
        } else if (round.hopsToTarget > 1 && ((play.halfway ^= bit) & bit) !== 0)
            award(Points.HalfCube)
        else {
            award(cubePoints)
            if ((play.cleared |= bit) === (1 << cubes) - 1) finishRound(now)
        }
    }

    function meet(now: number): void {
        const { q } = play
        if (onCube[q] >= Kind.Ball) return loseLife(now)
        while (onCube[q] !== Kind.Nobody) {
            const green = enemies.catchOn(q) === Kind.GreenBall
            award(green ? Points.GreenBall : Points.Imp)
            if (green) enemies.holdUntil(now + FREEZE_MILLIS)
            if (green) play.frozen = true
        }
        sound(Tune.Catch)
    }

    function leave(now: number): void {
        const disc = play.discs & discBeside()
        if (disc === 0) {
            play.fell = true
            if (!hasInterludes) return hitGround(now)
            sound(Tune.Fall)
            return begin(Phase.Fall, FALL_FRAMES, now)
        }
        const snake = onCube.indexOf(Kind.Snake)
        if (snake >= 0 && distance(snake, play.q) <= LURE_HOPS) {
            award(Points.Snake)
            enemies.sweep(play.facing)
        }
        play.discs ^= disc
        sound(Tune.Ride)
        begin(Phase.Ride, ROW[play.q] + 1, now)
    }

    function discBeside(): number {
        if (play.facing > Direction.UpLeft) return 0
        return 1 << (ROW[play.q] + (play.facing === Direction.UpLeft ? 0 : RIGHT_DISCS))
    }

    function bonus(): number {
        let bonus = round.bonus
        for (let discs = play.discs; discs !== 0; discs &= discs - 1) bonus += Points.DiscLeft
        return bonus
    }

    function hitGround(now: number): void {
        play.q = TOP
        loseLife(now)
    }

    function loseLife(now: number): void {
        turnIsOver = waiting !== undefined && waiting["lives"] > 0
        play.over = --play.lives === 0 && !turnIsOver
        play.blinks = BLINKS
        blinkAt = now + round.hopMillis
        enemies.sweep(Direction.None)
        sound(Tune.Curse)
        begin(Phase.Curse, CURSE_HOPS, now)
    }

    function finishRound(now: number): void {
        award(bonus())
        if (play.over) return
        enemies.sweep(Direction.None)
        sound(Tune.Fanfare)
        if (hasInterludes) begin(Phase.Cheer, CHEER_FRAMES, now)
        else nextRound(now)
    }

    function nextRound(now: number): void {
        const { level } = play
        play.roundIndex++
        setUpPyramid()
        if (!hasInterludes || play.level === level) return startRound(now)
        resetCubes()
        const extraHops = round.extraHop === ExtraHop.Nothing ? 0 : 1
        begin(Phase.Lesson, 4 * round.hopsToTarget + extraHops + LESSON_REST, now)
    }

    function setUpPyramid(): void {
        play.round = round = rules.round(play.roundIndex)
        play.level = round.level
        play.pyramids++
    }

    function resetCubes(): void {
        play.cleared = play.halfway = 0
        play.q = TOP
        play.facing = Direction.DownRight
    }

    function startRound(now: number): void {
        if (play.phase === Phase.Lesson) play.pyramids++
        resetCubes()
        play.discs = round.discs
        if (play.phase === Phase.Curse) begin(Phase.Curse, CURSE_HOPS, now)
        else resume(now)
    }

    function award(points: number): void {
        if (pilot !== undefined || play.phase === Phase.Lesson) return
        const score = (play.score += points)
        if (scores !== undefined) scores[play.player] = score
        if (score < play.extraLifeAt || play.over) return
        play.extraLifeAt += EXTRA_LIFE_STEP
        play.lives++
    }

    function begin(phase: Phase, frames: number, now: number): void {
        play.phase = phase
        play.frames = frames
        play.frozen = false
        frameAt = now + (phase >= Phase.Fall ? FRAME_MILLIS : round.hopMillis)
        schedule()
    }

    function nextFrame(now: number): void {
        const { phase, frames } = play
        if (frames === 1) return endInterlude(phase, now)
        begin(phase, frames - 1, now)
        // A disc goes up the edge, which is the other way up from the way off it.
        if (phase === Phase.Ride) play.q = NEIGHBOUR[play.q * Direction.Count + (play.facing ^ 1)]
        if (phase !== Phase.Lesson || frames <= LESSON_REST) return
        // Round the four cubes, clockwise.
        const { q } = play
        hop(
            q === 0
                ? Direction.DownRight
                : q === 2
                  ? Direction.DownLeft
                  : q === 4
                    ? Direction.UpLeft
                    : Direction.UpRight,
            now,
        )
    }

    function endInterlude(phase: Phase, now: number): void {
        if (phase === Phase.Fall) hitGround(now)
        else if (phase === Phase.Cheer) nextRound(now)
        else if (phase === Phase.Lesson) startRound(now)
        else resume(now)
        if (phase === Phase.Ride) land(TOP, now)
    }

    /** Play goes on, unless it is the other player's turn. Enemies keep still at first. */
    function resume(now: number): void {
        play.fell = false
        if (turnIsOver) return changePlayers(now)
        play.phase = Phase.Play
        beatAt = readyAt = now
        kept = Direction.None
        enemies.holdUntil(now + FIRST_ENEMY_HOPS * round.hopMillis)
        schedule()
    }

    function changePlayers(now: number): void {
        const playing = play as unknown as Record<string, number>
        const other = waiting as Record<string, number>
        for (const field of OWN_FIELDS) {
            const value = playing[field]
            playing[field] = other[field]
            other[field] = value
        }
        turnIsOver = false
        play.player ^= 1
        setUpPyramid()
        begin(Phase.Handover, HANDOVER_HOPS, now)
    }

    if (waiting === undefined) resume(0)
    else begin(Phase.Handover, HANDOVER_HOPS, 0)
    return play
}

/** What a view should announce just now, if anything. */
export function noticeOf(play: Qbert): string {
    const { phase } = play
    if (phase === Phase.Cheer) return `BONUS ${play.bonus()}`
    if (phase === Phase.Lesson) return `LEVEL ${play.level}`
    return phase === Phase.Handover ? `PLAYER ${play.player + 1}` : ""
}
