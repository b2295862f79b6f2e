import type { View } from "../../common/view"
import type { Hands } from "../../input/device"
import { NO_PICTURE, Path, Stage } from "../../stage/stage"
import { Field as Text, HINTS, PALETTE_COUNT, Picture, Scene, TILE_PICTURES } from "./art.packed"
import { isDeadly } from "./danger"
import { CODE_MASK, Field, LEFT_BY, PLACE_SHIFT, STRIDES, Tile, TRACE, WIDTH } from "./field"
import { followField } from "./follow"
import { messageOf, Shooter } from "./rules"

/** The first five mark the danger on the four tiles beside the player, and on the player's own. */
enum Sprite {
    OwnTile = 4,
    Player,
    Flash,
    Points,
}

const STEP_MILLIS = 96
const POINTS_MILLIS = 480
const HINTED_TURNS = 4

export function createPictureView(play: Shooter, stage: Stage, best: number, hands: Hands): View {
    const { tile, text, moveTile } = stage
    let shownEnemies = 0
    let isNewMap = true
    /** Rows that were set between two turns may already show the moves of the second. */
    let isAheadOfEvents = false
    let drawnMaps = 0
    let shownMessage = ""
    /** A bit for each sprite that has a picture. */
    let shownSprites = 0

    function place(index: number, picture: number, at: number, millis: number): void {
        stage.sprite(index, picture, at % WIDTH, Math.idiv(at, WIDTH), Path.Straight, millis)
        shownSprites |= 1 << index
    }

    function hide(index: number): void {
        if ((shownSprites & (1 << index)) === 0) return
        place(index, NO_PICTURE, 0, 0)
        shownSprites &= ~(1 << index)
    }

    function beginMap(): void {
        stage.palette((play.level - 1) % PALETTE_COUNT)
        text(Text.Level, `LEVEL ${play.level}`)
        isNewMap = true
        drawnMaps++
    }

    function drawRow(field: Field, row: number): void {
        isAheadOfEvents = true
        for (let at = row * WIDTH, end = at + WIDTH; at < end; at++) {
            const picture = TILE_PICTURES[field.tiles[at]]
            // The stage is empty before its first map.
            if (picture !== NO_PICTURE || drawnMaps > 1) tile(at, picture)
        }
    }

    function drawEvents(events: number[], first: number, end: number): void {
        for (let i = first; i < end; i++) drawEvent(events[i] >> PLACE_SHIFT, events[i] & CODE_MASK)
    }

    function drawEvent(at: number, code: number): void {
        if (code < LEFT_BY) tile(at, TILE_PICTURES[code])
        else if (code < TRACE) {
            if (isAheadOfEvents) tile(at, TILE_PICTURES[Tile.Enemy])
            moveTile(at, at + STRIDES[code - LEFT_BY])
        } else {
            const upright = code & 1
            for (let i = (code - TRACE) >> 1; i > 0; i--) {
                tile(at, TILE_PICTURES[Tile.LevelTrace + upright])
                at += upright === 0 ? 1 : WIDTH
            }
        }
    }

    function drawTurn(field: Field): void {
        const { player, enemies, killedAt, lost } = field
        const { facing } = play
        const hero = lost ? Picture.HeroCaught : Picture.HeroUp + facing
        const hasKilled = enemies < shownEnemies && !isNewMap
        place(Sprite.Player, hero, player, isNewMap ? 0 : STEP_MILLIS)
        if (play.firing && !lost) place(Sprite.Flash, Picture.Flash, player + STRIDES[facing], 0)
        else hide(Sprite.Flash)
        // Points must hide nobody.
        if (hasKilled && field.tiles[killedAt] <= Tile.Hit) drawPoints(killedAt)
        else hide(Sprite.Points)
        markDanger(field)
        if (hasKilled || isNewMap) text(Text.Score, `${play.score}`)
        text(Text.Turns, `TURN ${play.turns} PAR ${play.par}`)
        drawMessage()
        shownEnemies = enemies
        isNewMap = false
        isAheadOfEvents = false
    }

    /** Points are only seen while their sprite moves, if only to where it is. */
    function drawPoints(at: number): void {
        place(Sprite.Points, NO_PICTURE, at, 0)
        place(Sprite.Points, Picture.KillPoints, at, POINTS_MILLIS)
    }

    function drawMessage(): void {
        const isHinted = play.turns < HINTED_TURNS && play.level === 1 && !play.over
        const message = isHinted ? HINTS[hands.device] : messageOf(play, hands.device)
        if (message !== shownMessage) text(Text.Message, message)
        shownMessage = message
    }

    function markDanger(field: Field): void {
        const { player, tiles, lost } = field
        for (let index = 0; index <= Sprite.OwnTile; index++) {
            const at = player + (STRIDES[index] ?? 0)
            const isOpen = tiles[at] !== Tile.Wall && tiles[at] !== Tile.Enemy
            const isMarked = isOpen && !lost && isDeadly(tiles, at)
            if (isMarked) place(index, Picture.Danger, at, 0)
            else hide(index)
        }
    }

    function endShot(): void {
        hide(Sprite.Flash)
    }

    stage.scene(Scene.Maze)
    text(Text.ScoreLabel, "SCORE")
    text(Text.Best, `BEST ${best}`)
    return followField(play, stage, hands, { beginMap, drawRow, drawEvents, drawTurn, endShot })
}
