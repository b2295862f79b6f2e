// The sprites of Q*bert's picture: Q, the enemies, the discs, the curse and the points.
import { lowestBit } from "../../common/bits"
import { NO_PICTURE, Path, Stage } from "../../stage/stage"
import { COLUMNS, ENEMY_PICTURES, GRID_X, MIDDLE, Picture, PRIZE_STEP, PRIZES } from "./art.packed"
import { Enemy } from "./enemies"
import { Direction, isLeftward, isUpward, Kind, RIGHT_DISCS, TOP } from "./pyramid"
import { ROW } from "./pyramid.packed"
import { Move, Phase, Qbert, RIDE_MILLIS } from "./state"

/** Later sprites are in front. */
enum Sprite {
    FirstDisc,
    /** During a ride it is spare, as one disc has been taken. */
    LastDisc = 6,
    /** The curse, the disc that Q is riding, or the points that he has won. */
    Companion,
    FirstEnemy,
    Q = 14,
}

const HOP_MILLIS = 208
/** A fall takes as long as so many hops. */
const FALL_HOPS = 3
const PRIZE_MILLIS = 640
/** Points from here on jump, and smaller ones keep still. */
const BIG_PRIZE = 100
/** Rows of the grid that are off the screen. */
const SKY = -2
const ABYSS = 10
/** Walkers come in from so many columns to the side. */
const WINGS = 2
const NO_MOVE = -1

export interface Cast {
    drawQ(): void
    drawEnemies(since: number): void
    /** The discs and the curse. */
    drawProps(): void
    drawPrize(): void
}

function isWalker(kind: Kind): boolean {
    return kind === Kind.LeftWalker || kind === Kind.RightWalker
}

export function createCast(play: Qbert, stage: Stage): Cast {
    const { sprite } = stage
    const { slots } = play.enemies
    const { hasInterludes, landingMillis, rows } = play.rules
    const shownEnemies: Enemy[] = []
    let shownDiscs = 0
    /** Which of Q's moves the curse or the disc on the stage belongs to. */
    let accompaniedMove = NO_MOVE
    /** It is 0 until all has been drawn once, as a new view has no moves to show. */
    let hopMillis = 0

    function place(index: number, picture: number, x: number, y: number): void {
        sprite(index, picture, x, y, Path.Straight, 0)
    }

    /** A move that ends where it starts. It shows a picture's `moving` one for a while. */
    function linger(
        index: number,
        picture: number,
        x: number,
        y: number,
        path: Path,
        millis: number,
    ): void {
        place(index, NO_PICTURE, x, y)
        sprite(index, picture, x, y, path, millis)
    }

    /** An upward jump goes further out, so that it is seen for a while before the pyramid hides it. */
    function columnOfFall(cube: number, way: Direction): number {
        const out = isUpward(way) ? 2 : 1
        return isLeftward(way)
            ? Math.max(0, GRID_X[cube] - out)
            : Math.min(COLUMNS - 1, GRID_X[cube] + out)
    }

    function fall(index: number, picture: number, cube: number, way: Direction): void {
        const path = isUpward(way) ? Path.FallBehind : Path.Fall
        sprite(index, picture, columnOfFall(cube, way), ABYSS, path, FALL_HOPS * hopMillis)
    }

    function drawQ(): void {
        const { q, move, facing } = play
        const pose = Picture.QUpRight + facing
        if (move === Move.Hop) sprite(Sprite.Q, pose, GRID_X[q], ROW[q], Path.Hop, hopMillis)
        else if (move === Move.Hit)
            sprite(Sprite.Q, Picture.QHit, GRID_X[q], ROW[q], Path.Hop, hopMillis)
        else if (move === Move.Appear) place(Sprite.Q, pose, GRID_X[q], ROW[q])
        else if (move === Move.Fall) fall(Sprite.Q, pose, q, facing)
        else drawRide(pose)
    }

    /** The ride ends over the top cube. */
    function drawRide(pose: number): void {
        const { q } = play
        const x = q === TOP ? MIDDLE : GRID_X[q] + (isLeftward(play.facing) ? -1 : 1)
        const y = ROW[q] - 1
        const isBoarding = play.move === Move.Board || hopMillis === 0
        const millis = isBoarding ? 0 : RIDE_MILLIS
        if (isBoarding) sprite(Sprite.Q, pose, x, y, Path.Hop, hopMillis)
        else sprite(Sprite.Q, pose, x, y, Path.Straight, millis)
        sprite(Sprite.Companion, Picture.Disc, x, y, Path.Straight, millis)
        accompaniedMove = play.moves
    }

    function drawEnemies(since: number): void {
        for (let slot = 0; slot < slots.length; slot++) {
            const enemy = slots[slot]
            if (enemy.changedAt > since) drawEnemy(slot, enemy)
        }
    }

    function drawEnemy(slot: number, enemy: Enemy): void {
        const { cube, kind, way } = enemy
        const index = Sprite.FirstEnemy + slot
        const picture = ENEMY_PICTURES[2 * kind + (isLeftward(way) ? 1 : 0)]
        const isKnown = enemy === shownEnemies[slot]
        shownEnemies[slot] = enemy
        const isHit = play.move === Move.Hit
        if (enemy.isGone) {
            // Nobody may tumble across a hit.
            if (isKnown && way !== Direction.None && !isHit) fall(index, picture, cube, way)
            else place(index, NO_PICTURE, 0, 0)
        } else if (isHit) drawKiller(index, enemy, isKnown)
        else if (isKnown) sprite(index, picture, GRID_X[cube], ROW[cube], Path.Hop, hopMillis)
        else if (hopMillis > 0) drawEntrance(index, picture, enemy)
        else place(index, picture, GRID_X[cube], ROW[cube])
    }

    /** It stands beside Q and faces him, so that both are seen. A walker is on the cube's side anyway. */
    function drawKiller(index: number, enemy: Enemy, isKnown: boolean): void {
        const { cube, kind } = enemy
        const isOnRight = GRID_X[cube] < MIDDLE
        const aside = isWalker(kind) ? 0 : isOnRight ? 1 : -1
        const picture = ENEMY_PICTURES[2 * kind + (isOnRight ? 1 : 0)]
        sprite(index, picture, GRID_X[cube] + aside, ROW[cube], Path.Hop, isKnown ? hopMillis : 0)
    }

    /** One that is deadly at once starts in plain sight, just over its cube. */
    function drawEntrance(index: number, picture: number, enemy: Enemy): void {
        const { cube, kind } = enemy
        const x = GRID_X[cube]
        const y = ROW[cube]
        if (isWalker(kind)) place(index, picture, x + (x < MIDDLE ? -WINGS : WINGS), y)
        else if (landingMillis > 0) place(index, NO_PICTURE, x, SKY)
        else place(index, picture, x, y - 1)
        sprite(index, picture, x, y, Path.Drop, landingMillis > 0 ? landingMillis : hopMillis >> 1)
    }

    function drawProps(): void {
        const { phase } = play
        const discs = phase === Phase.Lesson ? 0 : play.discs
        if (discs !== shownDiscs) drawDiscs(discs)
        if (phase === Phase.Curse) {
            if (accompaniedMove !== play.moves) drawCurse()
        } else if (phase !== Phase.Ride && accompaniedMove !== NO_MOVE) {
            place(Sprite.Companion, NO_PICTURE, 0, 0)
            accompaniedMove = NO_MOVE
        }
        hopMillis = Math.min(HOP_MILLIS, play.round.hopMillis)
    }

    function drawDiscs(discs: number): void {
        let left = discs
        for (let index = Sprite.FirstDisc; index <= Sprite.LastDisc; index++) {
            const bit = lowestBit(left)
            const row = bit % RIGHT_DISCS
            const x = MIDDLE + (bit < RIGHT_DISCS ? -1 - row : 1 + row)
            place(index, left === 0 ? NO_PICTURE : Picture.Disc, x, row - 1)
            left &= left - 1
        }
        shownDiscs = discs
    }

    /** After a fall, the curse comes up from where he went. */
    function drawCurse(): void {
        const { q } = play
        accompaniedMove = play.moves
        if (play.move === Move.Fall) {
            const x = Math.max(1, Math.min(COLUMNS - 2, columnOfFall(q, play.facing)))
            const millis = hasInterludes ? hopMillis : FALL_HOPS * hopMillis
            linger(Sprite.Companion, Picture.Bubble, x, rows, Path.Straight, millis)
        } else {
            const bubble = q === TOP ? Picture.TopBubble : Picture.Bubble
            linger(Sprite.Companion, bubble, GRID_X[q], ROW[q], Path.Straight, hopMillis)
        }
    }

    /** Points are only seen while their sprite moves, so nobody has to take them away. */
    function drawPrize(): void {
        const { prize, prizeCube, phase } = play
        const known = PRIZES.indexOf(prize / PRIZE_STEP)
        if (known < 0 || (phase !== Phase.Play && phase !== Phase.Ride) || play.over) return
        const index = phase === Phase.Ride ? Sprite.LastDisc : Sprite.Companion
        const path = prize >= BIG_PRIZE ? Path.Hop : Path.Straight
        linger(
            index,
            Picture.Points10 + known,
            GRID_X[prizeCube],
            ROW[prizeCube],
            path,
            PRIZE_MILLIS,
        )
    }

    return { drawQ, drawEnemies, drawProps, drawPrize }
}
