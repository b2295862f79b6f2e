import { NEVER, Sound, WritablePlay } from "../play"
import { Random } from "../random"
import { createEnemies, Enemies, Kind } from "./enemies"
import { Direction, distance, firstSquare, NEIGHBOUR, ROW, TOP } from "./pyramid"
import { Relapse, Round, RuleSet } from "./ruleset"

/** What is going on. Keys count only in play. */
export enum Act {
    Play,
    Curse,
    Fall,
    Ride,
    Cheer,
}

const LIVES = 4
/** Enemies take their first turn on this tick of play, and then every second tick. */
const FIRST_ENEMY_TICK = 5
const CURSE_TICKS = 4
const BLINK_TICKS = 10
const FRAME_MILLIS = 160
export const FALL_FRAMES = 3
const CHEER_FRAMES = 7
const STUN_MILLIS = 4000
/** A snake this near to where Q takes a disc jumps after him. */
const LURE_HOPS = 2
const EXTRA_LIFE_STEP = 14000

enum Points {
    HalfCube = 15,
    LifeLeft = 25,
    DiscLeft = 50,
    GreenBall = 100,
    Imp = 300,
    Snake = 500,
}

/** The engine of every kind of Q*bert. */
export interface Qbert extends WritablePlay {
    readonly rules: RuleSet
    /** During a fall or a ride, the square that Q is beside. */
    q: number
    /** The cubes that have the target colour, and those that are one hop short of it. */
    cleared: number
    halfway: number
    act: Act
    readonly enemies: Enemies
    round: Round
    secondsLeft: number
    roundIndex: number
    discs: number
    /** Ticks until the act ends, and until stunned enemies move again. */
    frames: number
    stunned: number
    /** The way that Q left the pyramid. */
    exit: Direction
    /** Steers in place of a player, and scores nothing. */
    pilot: ((play: Qbert) => Direction) | undefined
    /** Hops now if this tick's hop is unused, else at the start of the next tick. */
    steer(direction: Direction, now: number): void
    /** The round's bonus as it stands. */
    bonus(): number
}

export function createQbert(rules: RuleSet, seed: number): Qbert {
    let hopped = false
    let kept = Direction.None
    let nextTick = 0
    let untilEnemies = 0
    const enemies = createEnemies(rules.rows, new Random(seed))
    const squares = firstSquare(rules.rows)
    let extraLifeAt = rules.firstExtraLife
    const first = rules.round(0)
    const play: Qbert = {
        rules,
        q: TOP,
        cleared: 0,
        halfway: 0,
        score: 0,
        news: 0,
        sound: Sound.None,
        act: Act.Play,
        enemies,
        round: first,
        secondsLeft: rules.seconds,
        due: 0,
        level: 1,
        lives: LIVES,
        blinks: 0,
        over: false,
        stage: 0,
        roundIndex: 0,
        discs: first.discs,
        frames: 0,
        stunned: 0,
        exit: Direction.None,
        pilot: undefined,
        steer,
        advance,
        bonus,
    }

    function steer(direction: Direction, now: number): void {
        if (play.act !== Act.Play) return
        if (hopped) kept = direction
        else hop(direction, now)
    }

    function advance(now: number): boolean {
        const seconds = rules.seconds
        if (seconds > 0) play.secondsLeft = Math.max(0, seconds - Math.idiv(now, 1000))
        if (seconds > 0 && play.secondsLeft === 0) {
            award(play.lives * Points.LifeLeft)
            play.over = true
            play.news++
        } else if (now >= nextTick) tick(nextTick)
        schedule()
        return true
    }

    function bonus(): number {
        let bonus = play.round.bonus
        for (let discs = play.discs; discs !== 0; discs &= discs - 1) bonus += Points.DiscLeft
        return bonus
    }

    function schedule(): void {
        const nextSecond =
            play.secondsLeft > 0 ? (rules.seconds - play.secondsLeft + 1) * 1000 : NEVER
        play.due = play.over ? NEVER : Math.min(nextTick, nextSecond)
    }

    function tick(now: number): void {
        if (play.blinks > 0) {
            play.blinks--
            play.news++
        }
        if (play.act !== Act.Play) return animate(now)
        nextTick = now + play.round.tickMillis
        hopped = false
        if (play.stunned === 0) untilEnemies--
        else if (--play.stunned === 0) play.news++
        if (play.pilot !== undefined) kept = play.pilot(play)
        if (kept !== Direction.None) hop(kept, now)
        if (untilEnemies > 0 || play.stunned > 0 || play.act !== Act.Play) return
        untilEnemies = 2
        const trampled = enemies.takeTurn(play.q, play.round.guests)
        if (trampled !== 0) {
            play.cleared &= ~trampled
            play.halfway &= ~trampled
        }
        if (enemies.onSquare[play.q] !== Kind.Nobody) meet(now)
    }

    function hop(direction: Direction, now: number): void {
        const square = NEIGHBOUR[play.q * 8 + direction]
        hopped = true
        kept = Direction.None
        if (square < squares) land(square, now)
        else leave(direction, now)
    }

    function land(square: number, now: number): void {
        const bit = 1 << square
        play.q = square
        play.sound = Sound.Hop
        if (enemies.onSquare[square] !== Kind.Nobody) meet(now)
        if ((play.cleared & bit) !== 0) {
            const relapse = play.round.relapse
            if (relapse !== Relapse.None) play.cleared ^= bit
            if (relapse === Relapse.OneStep) play.halfway |= bit
        } else if (play.round.twoHops && ((play.halfway ^= bit) & bit) !== 0) award(Points.HalfCube)
        else {
            play.cleared |= bit
            award(rules.cubePoints)
            if (play.cleared === (1 << squares) - 1) finishRound(now)
        }
    }

    function meet(now: number): void {
        const { q } = play
        if (enemies.onSquare[q] >= Kind.Ball) return loseLife(now)
        while (enemies.onSquare[q] !== Kind.Nobody) {
            const green = enemies.catchOn(q) === Kind.GreenBall
            award(green ? Points.GreenBall : Points.Imp)
            if (green) play.stunned = Math.idiv(STUN_MILLIS, play.round.tickMillis)
        }
        play.sound = Sound.Catch
        play.news++
    }

    function leave(direction: Direction, now: number): void {
        play.exit = direction
        if ((play.discs & discBeside()) !== 0) {
            const snake = enemies.onSquare.indexOf(Kind.Snake)
            if (snake >= 0 && distance(snake, play.q) <= LURE_HOPS) {
                award(Points.Snake)
                enemies.sweep()
            }
            begin(Act.Ride, ROW[play.q], Sound.Ride, now)
        } else if (rules.showy) begin(Act.Fall, FALL_FRAMES, Sound.Fall, now)
        else hitGround(now)
    }

    /** The bit of the disc that `exit` would lead to from `q`. */
    function discBeside(): number {
        if (play.exit > Direction.UpLeft) return 0
        return (play.exit === Direction.UpLeft ? 1 : 2) << (2 * ROW[play.q])
    }

    function hitGround(now: number): void {
        play.q = TOP
        loseLife(now)
    }

    function loseLife(now: number): void {
        play.over = --play.lives === 0
        play.blinks = BLINK_TICKS
        enemies.sweep()
        begin(Act.Curse, CURSE_TICKS, Sound.Curse, now)
    }

    function finishRound(now: number): void {
        award(bonus())
        if (play.over) return
        enemies.sweep()
        if (rules.showy) begin(Act.Cheer, CHEER_FRAMES, Sound.Fanfare, now)
        else nextRound(now)
    }

    function nextRound(now: number): void {
        play.round = rules.round(++play.roundIndex)
        play.level = play.round.level
        play.discs = play.round.discs
        play.cleared = play.halfway = 0
        play.q = TOP
        if (rules.showy) play.stage++
        if (play.act === Act.Curse) begin(Act.Curse, CURSE_TICKS, Sound.None, now)
        else resume(now)
    }

    function award(points: number): void {
        if (play.pilot !== undefined) return
        play.score += points
        if (play.score < extraLifeAt || play.over) return
        extraLifeAt += EXTRA_LIFE_STEP
        play.lives++
        play.news++
    }

    function begin(act: Act, frames: number, sound: Sound, now: number): void {
        play.act = act
        play.frames = frames
        play.sound = sound
        restartTick(now)
    }

    /** One frame of an act. */
    function animate(now: number): void {
        const act = play.act
        restartTick(now)
        if (act === Act.Ride) {
            play.discs ^= discBeside()
            // Up the edge, which is the other way up from the way off it.
            play.q = NEIGHBOUR[play.q * 8 + (play.exit ^ 1)]
            if (play.q !== TOP) play.discs |= discBeside()
        } else if (act === Act.Cheer) {
            play.halfway = play.cleared
            play.cleared ^= (1 << squares) - 1
        }
        if (--play.frames > 0) return
        if (act === Act.Fall) hitGround(now)
        else if (act === Act.Cheer) nextRound(now)
        else resume(now)
        if (act === Act.Ride) land(TOP, now)
    }

    /** Play goes on, and enemies keep still for its first ticks. */
    function resume(now: number): void {
        play.act = Act.Play
        untilEnemies = FIRST_ENEMY_TICK
        play.stunned = 0
        hopped = false
        kept = Direction.None
        restartTick(now)
    }

    function restartTick(now: number): void {
        nextTick = now + (play.act > Act.Curse ? FRAME_MILLIS : play.round.tickMillis)
        play.news++
        schedule()
    }

    resume(0)
    return play
}
