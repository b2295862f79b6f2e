import { lowestBit } from "../../common/bits"
import { clockText } from "../../common/clock"
import type { View } from "../../common/view"
import { NO_PICTURE, Path, Stage } from "../../stage/stage"
import {
    COLUMNS,
    ENEMY_PICTURES,
    Field,
    GRID_X,
    HINTS,
    MIDDLE,
    PALETTE_COUNT,
    Picture,
    STICK_HINTS,
    TARGET_CELL,
} from "./art.packed"
import { Enemy, SLOTS } from "./enemies"
import { Direction, firstCube, Kind, MOST_CUBES, RIGHT_DISCS } from "./pyramid"
import { ROW } from "./pyramid.packed"
import { FRAME_MILLIS, LESSON_CUBES, noticeOf, Phase, Qbert } from "./rules"

/** Later sprites are in front. */
enum Sprite {
    FirstDisc,
    FirstEnemy = 7,
    Q = 13,
    /** The speech bubble, or the disc that Q is riding. */
    Companion,
}

const NOWHERE = -1
const HOP_MILLIS = 208
const DROP_MILLIS = 256
const FALL_MILLIS = 624
/** Rows of the grid that are off the screen. */
const SKY = -3
const ABYSS = 10
/** The hints go once Q has made this many hops. */
const HINTED_HOPS = 4
/** The status and the discs are each set in one go, so they wait for a step that has this much room. */
const STATUS_WORK = 4

export function createPictureView(
    play: Qbert,
    stage: Stage,
    best: number,
    onPad: boolean,
    scene: number,
): View {
    const { sprite, tile, text, isBusy } = stage
    const { enemies, rules } = play
    const hintedScore = HINTED_HOPS * rules.cubePoints
    const shownEnemies: Enemy[] = []
    /** For each slot, its enemy's kind and cube as they are shown. */
    const shownStates = Buffer.alloc(2 * SLOTS)
    let shownQ = NOWHERE
    let shownCleared = 0
    let shownHalfway = 0
    let shownScore = -1
    let shownStatus = -1
    let shownChanges = -1
    let shownSeconds = 0
    let shownPyramids = -1
    let shownDiscs = 0
    let cubes = 0
    let staleTiles = 0
    let hopMillis = 0
    let hintsShown = false
    let hasFallen = false

    /** Q goes first, since the player is waiting for him. */
    function update(): void {
        const { q, phase, cleared, halfway, score } = play
        if (play.pyramids !== shownPyramids) setUpPyramid()
        staleTiles |= (cleared ^ shownCleared) | (halfway ^ shownHalfway)
        shownCleared = cleared
        shownHalfway = halfway
        if (q !== shownQ && phase !== Phase.Fall && phase !== Phase.Ride && !play.fell) {
            sprite(
                Sprite.Q,
                Picture.QUpRight + play.facing,
                GRID_X[q],
                ROW[q],
                Path.Hop,
                shownQ === NOWHERE ? 0 : hopMillis,
            )
            shownQ = q
            if (isBusy()) return
            if ((staleTiles & (1 << q)) !== 0) setTile(q)
        }
        if (score !== shownScore) text(Field.Score, `${(shownScore = score)}`)
        if (enemies.changes !== shownChanges) setEnemies()
        if (play.secondsLeft !== shownSeconds)
            text(Field.Clock, `TIME ${clockText((shownSeconds = play.secondsLeft))}`)
        // All that `setStatus` shows changes along with one of these.
        const status = phase + (play.frames << 3) + (play.lives << 8) + (play.frozen ? 128 : 0)
        if (status !== shownStatus && !isBusy(STATUS_WORK)) setStatus(status)
        const discs = phase === Phase.Lesson ? 0 : play.discs
        if (discs !== shownDiscs && !isBusy(STATUS_WORK)) setDiscs(discs)
        const wantsHints = score < hintedScore
        if (hintsShown !== wantsHints && !isBusy()) toggleHints()
        while (staleTiles !== 0 && !isBusy()) setTile(lowestBit(staleTiles))
    }

    function toggleHints(): void {
        hintsShown = !hintsShown
        const hints = onPad ? STICK_HINTS : HINTS
        for (let i = 0; i < hints.length; i++) text(Field.Hint1 + i, hintsShown ? hints[i] : "")
    }

    function setUpPyramid(): void {
        const before = cubes
        cubes = play.phase === Phase.Lesson ? LESSON_CUBES : (1 << firstCube(rules.rows)) - 1
        staleTiles |= before ^ cubes
        shownPyramids = play.pyramids
        shownStatus = shownQ = NOWHERE
        hopMillis = Math.min(HOP_MILLIS, play.round.hopMillis)
        text(Field.Level, `LEVEL ${play.level}`)
        stage.palette(play.roundIndex % PALETTE_COUNT)
        if (play.scores === undefined) return
        text(Field.ScoreLabel, `P${play.player + 1}`)
        text(Field.Rival, `P${2 - play.player} ${play.scores[play.player ^ 1]}`)
    }

    function setTile(cube: number): void {
        const bit = 1 << cube
        let picture = (shownHalfway & bit) === 0 ? Picture.Fresh : Picture.Halfway
        if ((shownCleared & bit) !== 0) picture = Picture.Done
        staleTiles &= ~bit
        tile(ROW[cube] * COLUMNS + GRID_X[cube], (cubes & bit) === 0 ? NO_PICTURE : picture)
    }

    /** Sends a sprite off the pyramid from a cube. */
    function fall(index: number, picture: number, cube: number, way: Direction): void {
        const left =
            way === Direction.UpLeft || way === Direction.DownLeft || way === Direction.Left
        const path = way <= Direction.UpLeft ? Path.FallBehind : Path.Fall
        sprite(index, picture, GRID_X[cube] + (left ? -1 : 1), ABYSS, path, FALL_MILLIS)
    }

    function setEnemies(): void {
        const { slots } = enemies
        const animated = shownChanges >= 0
        for (let slot = slots.length - 1; slot >= 0; slot--) {
            const enemy = slots[slot]
            const { kind, cube, way } = enemy
            const isNew = enemy !== shownEnemies[slot]
            const shownKind = shownStates[slot]
            if (kind === shownKind && cube === shownStates[SLOTS + slot] && !isNew) continue
            if (isBusy()) return
            const index = Sprite.FirstEnemy + slot
            const left = way === Direction.UpLeft || way === Direction.DownLeft ? 1 : 0
            const picture = ENEMY_PICTURES[2 * (kind === Kind.Nobody ? shownKind : kind) + left]
            shownEnemies[slot] = enemy
            shownStates[slot] = kind
            shownStates[SLOTS + slot] = cube
            if (kind === Kind.Nobody && cube === play.q && play.phase === Phase.Curse && animated) {
                // The one that has got Q is seen on his cube, and tumbles off.
                sprite(index, picture, GRID_X[cube], ROW[cube], Path.Straight, 0)
                fall(index, picture, cube, Direction.DownRight)
            } else if (kind === Kind.Nobody)
                fall(index, way === Direction.None ? NO_PICTURE : picture, cube, way)
            else if (!isNew) sprite(index, picture, GRID_X[cube], ROW[cube], Path.Hop, hopMillis)
            else {
                // Walkers come in from the side, and all others from the sky.
                const side = kind === Kind.LeftWalker ? -3 : kind === Kind.RightWalker ? 3 : 0
                sprite(
                    index,
                    picture,
                    GRID_X[cube] + side,
                    side === 0 ? SKY : ROW[cube],
                    Path.Straight,
                    0,
                )
                sprite(
                    index,
                    picture,
                    GRID_X[cube],
                    ROW[cube],
                    Path.Drop,
                    animated ? Math.min(DROP_MILLIS, 2 * hopMillis) : 0,
                )
            }
        }
        shownChanges = enemies.changes
    }

    function setStatus(status: number): void {
        const { q, phase, facing, frames } = play
        const pose = Picture.QUpRight + facing
        if (play.fell && shownQ !== NOWHERE && !hasFallen) {
            // Where Q is back on top at once, the enemies have gone, and one of their sprites falls for him.
            const index = phase === Phase.Fall ? Sprite.Q : Sprite.FirstEnemy
            sprite(index, pose, GRID_X[shownQ], ROW[shownQ], Path.Straight, 0)
            fall(index, pose, shownQ, facing)
        }
        hasFallen = play.fell
        if (phase === Phase.Ride) {
            const x = GRID_X[q] + (facing === Direction.UpLeft ? -1 : 1)
            const boards = (shownStatus & 7) !== Phase.Ride
            // The ride ends over the top cube.
            const to = q === 0 ? MIDDLE : x
            sprite(Sprite.Q, pose, to, ROW[q] - 1, boards ? Path.Hop : Path.Straight, FRAME_MILLIS)
            sprite(
                Sprite.Companion,
                Picture.Disc,
                to,
                ROW[q] - 1,
                Path.Straight,
                boards ? 0 : FRAME_MILLIS,
            )
            shownQ = MOST_CUBES
        } else if (phase === Phase.Curse) {
            if (play.fell) sprite(Sprite.Q, pose, GRID_X[q], ROW[q], Path.Straight, 0)
            sprite(Sprite.Companion, Picture.Bubble, GRID_X[q], ROW[q], Path.Straight, 0)
            shownQ = q
        } else sprite(Sprite.Companion, NO_PICTURE, 0, 0, Path.Straight, 0)
        if (phase === Phase.Cheer) stage.palette((play.roundIndex + frames - 1) % PALETTE_COUNT)
        shownStatus = status
        text(Field.Lives, `LIVES ${play.lives}`)
        if (!rules.hasInterludes) return
        text(
            Field.Clock,
            play.frozen ? "FREEZE!" : `ROUND ${1 + (play.roundIndex % rules.roundsPerLevel)}`,
        )
        text(Field.Notice, noticeOf(play))
    }

    function setDiscs(discs: number): void {
        shownDiscs = discs
        for (let index = Sprite.FirstDisc; index < Sprite.FirstEnemy; index++) {
            const bit = discs === 0 ? 0 : lowestBit(discs)
            const row = bit % RIGHT_DISCS
            const x = MIDDLE + (bit < RIGHT_DISCS ? -1 - row : 1 + row)
            sprite(index, discs === 0 ? NO_PICTURE : Picture.Disc, x, row - 1, Path.Straight, 0)
            discs &= discs - 1
        }
    }

    stage.scene(scene)
    tile(TARGET_CELL, Picture.Swatch)
    text(Field.Target, "TARGET")
    text(Field.ScoreLabel, "SCORE")
    text(Field.Best, `BEST ${best}`)
    return update
}
