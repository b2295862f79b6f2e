import type { View } from "../../common/view"
import { NO_PICTURE, Path, Stage } from "../../stage/stage"
import { Field as Text, PALETTE_COUNT, Picture, Scene, TILE_PICTURES } from "./art.packed"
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

export function createPictureView(play: Shooter, stage: Stage, best: number, onPad: boolean): View {
    const { tile, text, moveTile } = stage
    const hint = onPad ? "fire: A B X Y, or hold A and aim" : "wasd step, ijkl fire, red is deadly"
    let shownEnemies = 0
    let isNewMap = true
    /** Rows that were set between two turns may already show the moves of the second. */
    let isAheadOfEvents = false
    let drawnMaps = 0

    function place(index: number, picture: number, at: number, millis: number): void {
        stage.sprite(index, picture, at % WIDTH, Math.idiv(at, WIDTH), Path.Straight, millis)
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
        const { player, enemies, killedAt } = field
        const { facing } = play
        const hero = field.lost ? Picture.HeroCaught : Picture.HeroUp + facing
        const isFiring = play.firing && !field.lost
        const isHinted = play.turns < HINTED_TURNS && play.level === 1
        const message = messageOf(play)
        place(Sprite.Player, hero, player, isNewMap ? 0 : STEP_MILLIS)
        place(Sprite.Flash, isFiring ? Picture.Flash : NO_PICTURE, player + STRIDES[facing], 0)
        // Points must hide nobody. They are only seen while their sprite moves, if only to where it is.
        place(Sprite.Points, NO_PICTURE, killedAt, 0)
        if (enemies < shownEnemies && field.tiles[killedAt] <= Tile.Hit && !isNewMap)
            place(Sprite.Points, Picture.KillPoints, killedAt, POINTS_MILLIS)
        markDanger(field)
        text(Text.Score, `SCORE ${play.score}`)
        text(Text.Turns, `TURN ${play.turns} PAR ${play.par}`)
        text(Text.Message, isHinted && message === "" ? hint : message)
        shownEnemies = enemies
        isNewMap = false
        isAheadOfEvents = false
    }

    function markDanger(field: Field): void {
        const { player, tiles, lost } = field
        for (let index = 0; index <= Sprite.OwnTile; index++) {
            const at = player + (STRIDES[index] ?? 0)
            const isOpen = tiles[at] !== Tile.Wall && tiles[at] !== Tile.Enemy
            const isMarked = isOpen && !lost && isDeadly(tiles, at)
            place(index, isMarked ? Picture.Danger : NO_PICTURE, at, 0)
        }
    }

    function endShot(): void {
        place(Sprite.Flash, NO_PICTURE, 0, 0)
    }

    stage.scene(Scene.Maze)
    text(Text.BestLabel, "BEST")
    text(Text.Best, `${best}`)
    return followField(play, stage, { beginMap, drawRow, drawEvents, drawTurn, endShot })
}
