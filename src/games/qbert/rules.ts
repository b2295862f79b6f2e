// The engine of every kind of Q*bert.
import { NEVER } from "../../common/time"
import type { Setup } from "../play"
import { Random } from "../random"
import { createEnemies, distance, Enemy } from "./enemies"
import { Action, LANDING_TUNES, Tune } from "./game.packed"
import { Direction, firstCube, isUpward, Kind, NOWHERE, RIGHT_DISCS, TOP } from "./pyramid"
import { LESSON_WAYS, NEIGHBOUR, ROW } from "./pyramid.packed"
import { ExtraHop, RuleSet } from "./ruleset"
import { bonusOf, FALL_FRAMES, Move, Phase, Qbert, RIDE_MILLIS, standingOf } from "./state"

const LIVES = 4
/** Times in hops of Q's. */
const FIRST_ENEMY_HOPS = 5
const CURSE_HOPS = 4
const HANDOVER_HOPS = 5
const BLINKS = 10
/** A frame of a fall or a cheer. */
const FRAME_MILLIS = 160
const CHEER_FRAMES = 9
const FREEZE_MILLIS = 4000
/** A snake this near to where Q takes a disc jumps after him. */
const LURE_HOPS = 2
const EXTRA_LIFE_STEP = 14000
/** The frames that a lesson stands still for at its end. */
const LESSON_REST = 3

enum Points {
    HalfCube = 15,
    LifeLeft = 25,
    GreenBall = 100,
    Imp = 300,
    Snake = 500,
}

/** Steers in place of a player. */
export type Pilot = (play: Qbert) => Direction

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
    const allCubes = (1 << cubes) - 1
    const firstRound = (setup.level - 1) * rules.roundsPerLevel
    const scores = players > 1 ? [0, 0] : undefined
    let round = rules.round(firstRound)
    /** When play last went on, which is when the beat starts; and when Q can next hop. */
    let beatAt = 0
    let readyAt = 0
    /** A hop that came too early, and waits for `readyAt`. */
    let kept = Direction.None
    let frameAt = NEVER
    let frameMillis = 0
    let blinkAt = NEVER
    let secondAt = seconds > 0 ? 1000 : NEVER
    /** During a ride, the cube that the snake is going to jump from. */
    let luredTo = NOWHERE
    let isTurnOver = false
    // The fields that a hop uses come first, as the VM finds a field by searching from the start.
    const play: Qbert = {
        act,
        over: false,
        moves: 0,
        q: TOP,
        phase: Phase.Play,
        move: Move.Appear,
        facing: Direction.DownRight,
        cleared: 0,
        halfway: 0,
        score: 0,
        due: 0,
        advance,
        prize: 0,
        prizeCube: TOP,
        extraLifeAt: rules.firstExtraLife,
        pyramids: 0,
        revisions: 0,
        secondsLeft: seconds,
        level: round.level,
        lives: LIVES,
        blinks: 0,
        frozen: false,
        discs: round.discs,
        frames: 0,
        paused: false,
        isDemo: pilot !== undefined,
        enemies,
        rules,
        round,
        roundIndex: firstRound,
        player: 0,
        rival: undefined,
        scores,
        hide,
    }

    function act(action: Action, now: number): boolean {
        if (action === Action.Stop) {
            // Only a hop in the way of the last one can have come from holding the stick.
            if (kept === play.facing) kept = Direction.None
            return false
        }
        if (play.phase !== Phase.Play) {
            if (play.phase !== Phase.Lesson) return false
            endLesson(now)
            return true
        }
        if (now >= readyAt) {
            hop(action as number, now)
            return true
        }
        kept = action as number
        schedule()
        return false
    }

    function advance(now: number): void {
        if (now >= blinkAt) blink()
        if (now >= secondAt) countSecond(now)
        if (play.phase !== Phase.Play) {
            if (now >= frameAt && !play.over) nextFrame(frameAt)
        } else if (now >= readyAt && wantsToHop() && !play.over) hopWhenReady()
        if (now >= enemies.due && play.phase === Phase.Play && !play.over) moveEnemies(enemies.due)
        schedule()
    }

    function hide(paused: boolean): void {
        play.paused = paused
        play.revisions++
    }

    function schedule(): void {
        let due = play.phase === Phase.Play ? enemies.due : frameAt
        if (readyAt < due && wantsToHop() && play.phase === Phase.Play) due = readyAt
        if (secondAt < due) due = secondAt
        if (blinkAt < due) due = blinkAt
        play.due = play.over ? NEVER : due
    }

    function blink(): void {
        play.blinks--
        blinkAt = play.blinks > 0 ? blinkAt + round.hopMillis : NEVER
    }

    function countSecond(now: number): void {
        const played = Math.min(seconds, Math.idiv(now, 1000))
        play.secondsLeft = seconds - played
        secondAt = 1000 * (played + 1)
        if (played < seconds) return
        award(play.lives * Points.LifeLeft, play.q)
        play.over = true
        play.revisions++
        sound(Tune.TimeUp)
    }

    function wantsToHop(): boolean {
        return kept !== Direction.None || pilot !== undefined
    }

    function hopWhenReady(): void {
        const way = pilot === undefined ? kept : pilot(play)
        if (way === Direction.None) readyAt += round.hopMillis
        else hop(way, readyAt)
    }

    function moveEnemies(now: number): void {
        const { q } = play
        const landed = enemies.move(now, q, round)
        const { trampled } = enemies
        if (landed !== Kind.Nobody) sound(LANDING_TUNES[landed])
        if (trampled !== 0) {
            play.cleared &= ~trampled
            play.halfway &= ~trampled
        }
        if (play.frozen) setFrozen(false)
        if (onCube[q] !== Kind.Nobody) meet(q, now)
    }

    function moveQ(cube: number, move: Move): void {
        play.q = cube
        play.move = move
        play.moves++
    }

    function hop(way: Direction, now: number): void {
        const cube = NEIGHBOUR[play.q * Direction.Count + way]
        const { hopMillis } = round
        readyAt = now + hopMillis - (hasBeat ? (now - beatAt) % hopMillis : 0)
        kept = Direction.None
        play.facing = way
        if (cube < cubes) land(cube, now)
        else leave(way, now)
    }

    function land(cube: number, now: number): void {
        moveQ(cube, Move.Hop)
        sound(Tune.Hop)
        const isFinished = colour(cube)
        if (onCube[cube] !== Kind.Nobody) meet(cube, now)
        if (isFinished) finishRound(now)
    }

    /** Does to a cube what a hop does in this round. True if that has finished the pyramid. */
    function colour(cube: number): boolean {
        const bit = 1 << cube
        const { cleared, halfway } = play
        if ((cleared & bit) !== 0) {
            if (round.extraHop !== ExtraHop.Nothing) play.cleared = cleared & ~bit
            if (round.extraHop === ExtraHop.OneStepBack) play.halfway = halfway | bit
            return false
        }
        if ((halfway & bit) !== 0) play.halfway = halfway & ~bit
        else if (round.hopsToTarget > 1) {
            play.halfway = halfway | bit
            award(Points.HalfCube, cube)
            return false
        }
        play.cleared = cleared | bit
        award(cubePoints, cube)
        return (cleared | bit) === allCubes
    }

    /** Q catches each friend on his cube, unless there is an enemy among them. */
    function meet(cube: number, now: number): void {
        const enemy = enemies.standingOn(cube)
        if (enemy === undefined) return
        if (enemy.kind >= Kind.Ball) {
            moveQ(cube, Move.Hit)
            return loseLife(enemy, now)
        }
        enemies.remove(enemy)
        sound(Tune.Catch)
        award(enemy.kind === Kind.GreenBall ? Points.GreenBall : Points.Imp, cube)
        if (enemy.kind === Kind.GreenBall) {
            enemies.holdUntil(now + FREEZE_MILLIS)
            setFrozen(true)
        }
        meet(cube, now)
    }

    function setFrozen(frozen: boolean): void {
        play.frozen = frozen
        play.revisions++
    }

    function leave(way: Direction, now: number): void {
        const side = way === Direction.UpLeft ? 0 : RIGHT_DISCS
        const disc = isUpward(way) ? play.discs & (1 << (side + ROW[play.q])) : 0
        if (disc !== 0) return board(disc, now)
        moveQ(play.q, Move.Fall)
        if (!hasInterludes) return loseLife(undefined, now)
        sound(Tune.Fall)
        begin(Phase.Fall, FALL_FRAMES, FRAME_MILLIS, now)
    }

    function board(disc: number, now: number): void {
        const snake = onCube.indexOf(Kind.Snake)
        if (snake >= 0 && distance(snake, play.q) <= LURE_HOPS) luredTo = play.q
        play.discs &= ~disc
        moveQ(play.q, Move.Board)
        sound(Tune.Ride)
        begin(Phase.Ride, 0, RIDE_MILLIS, now)
    }

    /** The disc goes up the edge, and waits at the top for a snake that has yet to jump. */
    function ride(now: number): void {
        const { q, facing } = play
        if (luredTo !== NOWHERE && enemies.lure(luredTo, facing)) {
            enemies.sweep()
            sound(Tune.SnakeFall)
            award(Points.Snake, luredTo)
            luredTo = NOWHERE
        }
        const upTheEdge = facing === Direction.UpLeft ? Direction.UpRight : Direction.UpLeft
        if (q !== TOP) moveQ(NEIGHBOUR[q * Direction.Count + upTheEdge], Move.Ride)
        else if (luredTo === NOWHERE) {
            resume(now)
            land(TOP, now)
        }
    }

    /** The `killer` stays for as long as Q curses. */
    function loseLife(killer: Enemy | undefined, now: number): void {
        isTurnOver = play.rival !== undefined && play.rival.lives > 0
        play.lives--
        play.over = play.lives === 0 && !isTurnOver
        play.blinks = BLINKS
        blinkAt = now + round.hopMillis
        enemies.sweep(killer)
        if (play.over) sound(Tune.LastCurse)
        else sound(killer === undefined && !hasInterludes ? Tune.FallAndCurse : Tune.Curse)
        begin(Phase.Curse, CURSE_HOPS, round.hopMillis, now)
    }

    function endCurse(now: number): void {
        enemies.sweep()
        moveQ(play.move === Move.Fall ? TOP : play.q, Move.Appear)
        if (play.cleared === allCubes) celebrate(now)
        else resume(now)
    }

    /** If the last hop has cost a life, the curse comes first. */
    function finishRound(now: number): void {
        const bonus = bonusOf(play)
        if (play.phase === Phase.Play) celebrate(now)
        award(bonus, play.q)
    }

    function celebrate(now: number): void {
        enemies.sweep()
        sound(Tune.Fanfare)
        if (hasInterludes) begin(Phase.Cheer, CHEER_FRAMES, FRAME_MILLIS, now)
        else nextRound(now)
    }

    function nextRound(now: number): void {
        const { level } = play
        play.roundIndex++
        startAfresh()
        if (!hasInterludes || play.level === level) return resume(now)
        const hops = 4 * round.hopsToTarget + (round.extraHop === ExtraHop.Nothing ? 0 : 1)
        begin(Phase.Lesson, hops + LESSON_REST, round.hopMillis, now)
    }

    function endLesson(now: number): void {
        startAfresh()
        resume(now)
    }

    function startAfresh(): void {
        setUpPyramid()
        play.cleared = 0
        play.halfway = 0
        play.discs = round.discs
        play.facing = Direction.DownRight
        moveQ(TOP, Move.Appear)
    }

    function setUpPyramid(): void {
        round = rules.round(play.roundIndex)
        play.round = round
        play.level = round.level
        play.pyramids++
    }

    function award(points: number, cube: number): void {
        if (pilot !== undefined || play.phase === Phase.Lesson) return
        const score = play.score + points
        play.score = score
        play.prize = points
        play.prizeCube = cube
        if (scores !== undefined) scores[play.player] = score
        if (score < play.extraLifeAt || play.over) return
        play.extraLifeAt += EXTRA_LIFE_STEP
        play.lives++
        play.revisions++
        sound(Tune.ExtraLife)
    }

    function begin(phase: Phase, frames: number, millis: number, now: number): void {
        play.phase = phase
        play.frames = frames
        frameMillis = millis
        frameAt = now + millis
        setFrozen(false)
        schedule()
    }

    function nextFrame(now: number): void {
        const { phase } = play
        frameAt += frameMillis
        if (phase === Phase.Ride) return ride(now)
        play.frames--
        play.revisions++
        if (phase === Phase.Lesson && play.frames >= LESSON_REST) hop(LESSON_WAYS[play.q], now)
        if (play.frames > 0) return
        if (phase === Phase.Fall) loseLife(undefined, now)
        else if (phase === Phase.Curse) endCurse(now)
        else if (phase === Phase.Cheer) nextRound(now)
        else if (phase === Phase.Lesson) endLesson(now)
        else resume(now)
    }

    /** Play goes on, unless it is the other player's turn. Enemies keep still at first. */
    function resume(now: number): void {
        if (isTurnOver) return changePlayers(now)
        play.phase = Phase.Play
        play.revisions++
        beatAt = now
        readyAt = now
        kept = Direction.None
        enemies.holdUntil(now + FIRST_ENEMY_HOPS * round.hopMillis)
        schedule()
    }

    function changePlayers(now: number): void {
        const leaving = standingOf(play)
        Object.assign(play, play.rival)
        play.rival = leaving
        play.player = 1 - play.player
        isTurnOver = false
        setUpPyramid()
        moveQ(play.q, Move.Appear)
        begin(Phase.Handover, HANDOVER_HOPS, round.hopMillis, now)
    }

    sound(Tune.Start)
    if (players === 1) resume(0)
    else {
        play.rival = standingOf(play)
        begin(Phase.Handover, HANDOVER_HOPS, round.hopMillis, 0)
    }
    return play
}
