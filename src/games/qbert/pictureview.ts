import { clockText } from "../../common/clock"
import type { View } from "../../common/view"
import type { Hands } from "../../input/device"
import { NO_PICTURE, Stage } from "../../stage/stage"
import {
    COLUMNS,
    Field,
    GRID_X,
    HINT_KEYS,
    HINTED_WAYS,
    PALETTE_COUNT,
    Picture,
    TARGET_CELL,
} from "./art.packed"
import { createCast } from "./castview"
import { followPyramid, Shade } from "./follow"
import { ROW } from "./pyramid.packed"
import { noticeOf, Phase, Qbert, rivalOf, roundOf } from "./state"

/** The hints go once Q has coloured this many cubes. */
const HINTED_CUBES = 4
const NO_HINTS = -1
/** With more lives than this, one little Q stands beside their number. */
const MOST_LITTLE_QS = 5

export function createPictureView(
    play: Qbert,
    stage: Stage,
    best: number,
    hands: Hands,
    scene: number,
): View {
    const { tile, text } = stage
    const { rules } = play
    const cast = createCast(play, stage)
    const hintedScore = HINTED_CUBES * rules.cubePoints
    let shownLives = 0
    let shownNotice = ""
    let hintedDevice = NO_HINTS
    /** The first score of a view is no news. */
    let isScoreKnown = false

    function drawPyramid(): boolean {
        stage.palette(play.roundIndex % PALETTE_COUNT)
        text(Field.Level, `LEVEL ${play.level}`)
        if (rules.hasInterludes) text(Field.Clock, `ROUND ${roundOf(play)}`)
        if (play.rival !== undefined) {
            text(Field.ScoreLabel, `P${play.player + 1}`)
            text(Field.Best, rivalOf(play))
        }
        return true
    }

    function drawCube(cube: number, shade: Shade): void {
        const picture = shade === Shade.Absent ? NO_PICTURE : Picture.Fresh + shade - Shade.Fresh
        tile(ROW[cube] * COLUMNS + GRID_X[cube], picture)
    }

    function drawStatus(): void {
        // The shell's banner has the same place.
        const notice = play.paused || play.over || play.isDemo ? "" : noticeOf(play)
        cast.drawProps()
        if (play.phase === Phase.Cheer)
            stage.palette((play.roundIndex + play.frames - 1) % PALETTE_COUNT)
        if (play.lives !== shownLives) drawLives(play.lives)
        if (notice !== shownNotice) text(Field.Notice, notice)
        shownNotice = notice
    }

    function drawLives(lives: number): void {
        const isMany = lives > MOST_LITTLE_QS
        const littleQs = isMany ? 1 : lives
        for (let cell = 0; cell < MOST_LITTLE_QS; cell++)
            tile(cell, cell < littleQs ? Picture.Life : NO_PICTURE)
        text(Field.Lives, isMany ? `x${lives}` : "")
        shownLives = lives
    }

    function drawScore(score: number): void {
        text(Field.Score, `${score}`)
        if (isScoreKnown) cast.drawPrize()
        isScoreKnown = true
    }

    function drawHints(): void {
        const areWanted = play.score < hintedScore && play.phase === Phase.Play && !play.isDemo
        const device = areWanted ? hands.device : NO_HINTS
        if (device === hintedDevice) return
        hintedDevice = device
        for (let way = 0; way < HINTED_WAYS.length; way++) {
            const key = areWanted ? HINT_KEYS[device * HINTED_WAYS.length + way] : " "
            text(Field.Hint1 + way, key === " " ? "" : `${key} ${HINTED_WAYS[way]}`)
        }
    }

    stage.scene(scene)
    tile(TARGET_CELL, Picture.Swatch)
    text(Field.Target, "TARGET")
    text(Field.ScoreLabel, "SCORE")
    text(Field.Best, `BEST ${best}`)
    return followPyramid(play, stage, {
        drawQ: cast.drawQ,
        drawPyramid,
        drawCube,
        drawEnemies: cast.drawEnemies,
        drawStatus,
        drawScore,
        drawTime: seconds => text(Field.Clock, `TIME ${clockText(seconds)}`),
        drawHints,
        blinksWhenDone: false,
    })
}
