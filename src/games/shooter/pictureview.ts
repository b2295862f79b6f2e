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
}

const STEP_MILLIS = 96
const HINTED_TURNS = 4

export function createPictureView(play: Shooter, stage: Stage, best: number, onPad: boolean): View {
    const { tile, text, moveTile } = stage
    const hint = onPad ? "fire: A B X Y, or hold A and aim" : "wasd step, ijkl fire, red is deadly"
    let shownMoment = -1
    let isNewMap = true
    /** Rows that were set in the middle of a turn may already show its moves. */
    let isAheadOfEvents = false
    let drawnMaps = 0

    function place(index: number, picture: number, at: number, millis: number): void {
        stage.sprite(index, picture, at % WIDTH, Math.idiv(at, WIDTH), Path.Straight, millis)
    }

    function setRow(field: Field, row: number): void {
        isAheadOfEvents = true
        if (row === 0) {
            stage.palette((play.level - 1) % PALETTE_COUNT)
            text(Text.Level, `LEVEL ${play.level}`)
            isNewMap = true
            drawnMaps++
        }
        for (let at = row * WIDTH, end = at + WIDTH; at < end; at++) {
            const picture = TILE_PICTURES[field.tiles[at]]
            // The stage is empty before its first map.
            if (picture !== NO_PICTURE || drawnMaps > 1) tile(at, picture)
        }
    }

    function setEvents(events: number[], first: number, end: number): void {
        for (let i = first; i < end; i++) setEvent(events[i] >> PLACE_SHIFT, events[i] & CODE_MASK)
    }

    function setEvent(at: number, code: number): void {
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

    function setFigures(field: Field): void {
        const { player, tiles, eventCount } = field
        const { facing, firing } = play
        const moment = 2 * (eventCount + play.turns) + (firing ? 1 : 0)
        isAheadOfEvents = false
        if (moment === shownMoment && !isNewMap) return
        shownMoment = moment
        place(Sprite.Player, Picture.HeroUp + facing, player, isNewMap ? 0 : STEP_MILLIS)
        place(Sprite.Flash, firing ? Picture.Flash : NO_PICTURE, player + STRIDES[facing], 0)
        isNewMap = false
        for (let index = 0; index <= Sprite.OwnTile; index++) {
            const at = player + (STRIDES[index] ?? 0)
            const isMarked =
                tiles[at] !== Tile.Wall &&
                tiles[at] !== Tile.Enemy &&
                !field.lost &&
                isDeadly(tiles, at)
            place(index, isMarked ? Picture.Danger : NO_PICTURE, at, 0)
        }
        text(Text.Score, `SCORE ${play.score}`)
        text(Text.Turns, `TURN ${play.turns} PAR ${play.par}`)
        text(Text.Message, play.over ? "" : messageOf(play))
        if (play.turns <= HINTED_TURNS)
            text(Text.Hint, play.turns < HINTED_TURNS && play.level === 1 ? hint : "")
    }

    stage.scene(Scene.Maze)
    text(Text.Best, `BEST ${best}`)
    return followField(play, stage, setRow, setEvents, setFigures)
}
