import { clockText } from "../../common/clock"
import type { View } from "../../common/view"
import { NO_PICTURE, Stage } from "../../stage/stage"
import {
    COLUMNS,
    Field,
    GRID_X,
    HINTS,
    PALETTE_COUNT,
    Picture,
    STICK_HINTS,
    TARGET_CELL,
} from "./art.packed"
import { createCast } from "./castview"
import { followPyramid, Shade } from "./follow"
import { ROW } from "./pyramid.packed"
import { noticeOf, Phase, Qbert, rivalOf, roundOf } from "./state"

/** The hints go once Q has coloured this many cubes. */
const HINTED_CUBES = 4
/** With more lives than this, one little Q stands beside their number. */
const MOST_LITTLE_QS = 5

export function createPictureView(
    play: Qbert,
    stage: Stage,
    best: number,
    onPad: boolean,
    scene: number,
): View {
    const { tile, text } = stage
    const { rules } = play
    const cast = createCast(play, stage)
    const hintedScore = HINTED_CUBES * rules.cubePoints
    let shownLives = 0
    let shownNotice = ""
    let areHintsShown = false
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
        const notice = play.paused || play.over ? "" : noticeOf(play)
        cast.drawProps()
        if (play.phase === Phase.Cheer)
            stage.palette((play.roundIndex + play.frames - 1) % PALETTE_COUNT)
        if (play.lives !== shownLives) drawLives(play.lives)
        if (notice !== shownNotice) text(Field.Notice, notice)
        shownNotice = notice
        drawHints()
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
        if (areHintsShown) drawHints()
    }

    function drawHints(): void {
        const areWanted = play.score < hintedScore && play.phase === Phase.Play
        if (areWanted === areHintsShown) return
        const hints = onPad ? STICK_HINTS : HINTS
        for (let i = 0; i < hints.length; i++) text(Field.Hint1 + i, areWanted ? hints[i] : "")
        areHintsShown = areWanted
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
        blinksWhenDone: false,
    })
}
