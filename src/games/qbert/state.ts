// What the rules of Q*bert tell the views.
import type { Play } from "../play"
import type { Enemies } from "./enemies"
import { Direction, firstCube, LESSON_CUBES } from "./pyramid"
import type { Round, RuleSet } from "./ruleset"

/** What is going on. All but `Play` are interludes, which go frame by frame. */
export enum Phase {
    Play,
    /** A life has just been lost. */
    Curse,
    /** Q shows on four cubes what a hop does at a new level. */
    Lesson,
    /** Says whose turn it is. */
    Handover,
    Fall,
    Ride,
    Cheer,
}

/** What has last happened to Q. */
export enum Move {
    Hop,
    /** He has been put on his cube. */
    Appear,
    /** An enemy has got him, and is still on his cube. */
    Hit,
    /** From here on he is off the pyramid. */
    Fall,
    /** He has hopped onto a disc. */
    Board,
    Ride,
}

export const FALL_FRAMES = 3
/** A frame of a ride, in which the disc rises by a row and a snake that follows makes a hop. */
export const RIDE_MILLIS = 224

/** What each player has for themselves. */
export interface Standing {
    score: number
    lives: number
    extraLifeAt: number
    roundIndex: number
    /** The cubes that have the target colour, and those that are one hop short of it. */
    cleared: number
    halfway: number
    discs: number
    /** Q's cube. Off the pyramid, the one that he is beside. */
    q: number
}

export interface Qbert extends Play, Standing {
    phase: Phase
    /** Frames until the interlude ends. */
    frames: number
    move: Move
    /** The way of Q's last hop. */
    facing: Direction
    /** The latest points, and the cube where they were won. */
    prize: number
    prizeCube: number
    secondsLeft: number
    blinks: number
    frozen: boolean
    paused: boolean
    readonly isDemo: boolean
    readonly enemies: Enemies
    readonly rules: RuleSet
    round: Round
    /** Whose turn it is, from 0. */
    player: number
    /** With two players, the one who waits. */
    rival: Standing | undefined
    /** Counts Q's moves. */
    moves: number
    /** Counts the pyramids that have been set up: for each round, lesson and change of player. */
    pyramids: number
    /** Counts the changes of all that is seldom new: the phase and its frames, lives, discs and so on. */
    revisions: number
}

const UNUSED_DISC_POINTS = 50

export function standingOf(play: Standing): Standing {
    const { score, lives, extraLifeAt, roundIndex, cleared, halfway, discs, q } = play
    return { score, lives, extraLifeAt, roundIndex, cleared, halfway, discs, q }
}

/** The round's bonus as it stands. */
export function bonusOf(play: Qbert): number {
    let bonus = play.round.bonus
    for (let discs = play.discs; discs !== 0; discs &= discs - 1) bonus += UNUSED_DISC_POINTS
    return bonus
}

/** The cubes that there are just now. */
export function cubesOf(play: Qbert): number {
    return play.phase === Phase.Lesson ? LESSON_CUBES : (1 << firstCube(play.rules.rows)) - 1
}

/** The round's number within its level. */
export function roundOf(play: Qbert): number {
    return 1 + (play.roundIndex % play.rules.roundsPerLevel)
}

/** The score of the player who waits, if there is one. */
export function rivalOf(play: Qbert): string {
    const { rival } = play
    if (rival === undefined) return ""
    return `P${2 - play.player} ${rival.score}${rival.lives === 0 ? " OUT" : ""}`
}

/** What a view should announce just now, if anything, in up to 14 characters. */
export function noticeOf(play: Qbert): string {
    const { phase } = play
    if (phase === Phase.Cheer) return `BONUS ${bonusOf(play)}`
    if (phase === Phase.Lesson) return `LEVEL ${play.level}`
    if (phase === Phase.Handover) return `PLAYER ${play.player + 1}`
    if (play.lives === 0 && !play.over) return `PLAYER ${play.player + 1} OUT`
    if (play.move === Move.Fall) return "FELL OFF!"
    return play.frozen ? "FREEZE!" : ""
}
