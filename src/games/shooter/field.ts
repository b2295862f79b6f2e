// This file also runs on Node, in the solver, so it keeps to what both kinds of Buffer can do.
import { Random } from "../random"

export const WIDTH = 20
export const HEIGHT = 15
export const LEVELS = 10

/** Everything before `Wall` is free ground. */
export enum Tile {
    Floor,
    LevelTrace,
    UprightTrace,
    Hit,
    Wall,
    Enemy,
    Player,
    Killer,
}

/** In the order that enemies try them. */
export enum Way {
    Up,
    Right,
    Down,
    Left,
}

/** An action is a `Way` to step, or `SHOOT` plus a `Way`. */
export const SHOOT = 4
/** An event is a place shifted by this, plus its new `Tile` or one of the two codes below. */
export const PLACE_SHIFT = 7
/** Plus a `Way`: the enemy here has stepped that way. */
export const LEFT_BY = 8
/** Plus twice its length, and 1 if upright: a trace runs right or down from here. */
export const TRACE = 16
export const CODE_MASK = (1 << PLACE_SHIFT) - 1
export const KEPT_EVENTS = 96

/** By `Way`. */
export const STRIDES = [-WIDTH, 1, WIDTH, -1]
const INSIDE = (WIDTH - 2) * (HEIGHT - 2)
/** 5% and 10% of the inside. */
const FEWEST_OBSTACLES = 12
const MOST_OBSTACLES = 23
const SAFE_STEPS = 3
const DONE = -1

/** 4% of the inside at level 1, and a point more each level. */
function enemiesAtLevel(level: number): number {
    return ((INSIDE * (3 + level) + 50) / 100) | 0
}

/** One map and its turns. Dealing comes in batches, to keep runs short. */
export interface Field {
    /** The latest events, in a ring, for views to follow; and how many there have been. */
    eventCount: number
    readonly events: number[]
    readonly tiles: Buffer
    player: number
    enemies: number
    lost: boolean
    /** Where the last enemy was shot. */
    killedAt: number
    /** Tries to place `count` more things. True once the map is whole. */
    deal(count: number): boolean
    /** The player acts, and then the enemies move. False if the action is refused. */
    takeTurn(action: number): boolean
    wipeTrace(): void
}

export function createField(level: number, seed: number): Field {
    const tiles = Buffer.alloc(WIDTH * HEIGHT)
    const events: number[] = []
    /** The tiles as they were when the enemies' turn began, with `Killer` on each that is beside the player. */
    const lineUp = Buffer.alloc(WIDTH * HEIGHT)
    let eventCount = 0
    let traceFrom = DONE
    let traceEnd = DONE
    let traceStride = 0
    const random = new Random(level * 256 + seed)
    let obstaclesLeft = FEWEST_OBSTACLES + random.below(MOST_OBSTACLES - FEWEST_OBSTACLES + 1)
    const field: Field = {
        eventCount,
        events,
        tiles,
        player: 0,
        enemies: 0,
        lost: false,
        killedAt: 0,
        deal,
        takeTurn,
        wipeTrace,
    }

    function deal(count: number): boolean {
        const wanted = enemiesAtLevel(level)
        for (; count > 0 && field.enemies < wanted; count--) {
            const tile = random.below(WIDTH * HEIGHT)
            if (tiles[tile] !== Tile.Floor) continue
            if (field.player === 0) {
                field.player = tile
                tiles[tile] = Tile.Player
            } else if (obstaclesLeft > 0) {
                obstaclesLeft--
                tiles[tile] = Tile.Wall
            } else if (stepsToPlayer(tile) > SAFE_STEPS) {
                field.enemies++
                tiles[tile] = Tile.Enemy
            }
        }
        return field.enemies === wanted
    }

    function takeTurn(action: number): boolean {
        const stride = STRIDES[action & 3]
        if (action < SHOOT && tiles[field.player + stride] === Tile.Wall) return false
        wipeTrace()
        if (action < SHOOT) step(stride)
        else shoot(stride)
        if (!field.lost) moveEnemies()
        field.eventCount = eventCount
        return true
    }

    /** They move in reading order of where they stood. */
    function moveEnemies(): void {
        const player = field.player
        const column = player % WIDTH
        const rowStart = player - column
        const rowEnd = rowStart + WIDTH
        lineUp.set(tiles)
        for (const side of STRIDES) lineUp[player + side] = Tile.Killer
        for (
            let from = lineUp.indexOf(Tile.Enemy);
            from !== DONE;
            from = lineUp.indexOf(Tile.Enemy, from + 1)
        ) {
            let way: Way
            if (from >= rowEnd && tiles[from - WIDTH] < Tile.Wall) way = Way.Up
            else if (from % WIDTH < column && tiles[from + 1] < Tile.Wall) way = Way.Right
            else if (from < rowStart && tiles[from + WIDTH] < Tile.Wall) way = Way.Down
            else if (from % WIDTH > column && tiles[from - 1] < Tile.Wall) way = Way.Left
            else continue
            const to = from + STRIDES[way]
            tiles[to] = Tile.Enemy
            tiles[from] = Tile.Floor
            record(from, LEFT_BY + way)
            if (lineUp[to] === Tile.Killer) return attackFrom(to)
        }
    }

    function wipeTrace(): void {
        if (traceFrom === DONE) return
        for (let tile = traceFrom; tile !== traceEnd; tile += traceStride) {
            if (tiles[tile] !== Tile.Floor && tiles[tile] < Tile.Wall) change(tile, Tile.Floor)
        }
        traceFrom = DONE
        field.eventCount = eventCount
    }

    function step(stride: number): void {
        const player = field.player + stride
        change(field.player, Tile.Floor)
        change(player, Tile.Player)
        field.player = player
        for (const side of STRIDES) {
            if (!field.lost && tiles[player + side] === Tile.Enemy) attackFrom(player + side)
        }
    }

    function shoot(stride: number): void {
        const upright = stride % WIDTH === 0 ? 1 : 0
        const trace = Tile.LevelTrace + upright
        let tile = field.player + stride
        traceFrom = tile
        traceStride = stride
        for (; tiles[tile] < Tile.Wall; tile += stride) tiles[tile] = trace
        traceEnd = tile + stride
        const length = (tile - traceFrom) / stride
        if (length > 0) record(stride > 0 ? traceFrom : tile - stride, TRACE + 2 * length + upright)
        if (tiles[tile] !== Tile.Enemy) return
        change(tile, Tile.Hit)
        field.killedAt = tile
        field.enemies--
    }

    function attackFrom(tile: number): void {
        change(tile, Tile.Killer)
        field.lost = true
    }

    function stepsToPlayer(tile: number): number {
        const across = (tile % WIDTH) - (field.player % WIDTH)
        return Math.abs(across) + Math.abs(tile - field.player - across) / WIDTH
    }

    function change(tile: number, to: Tile): void {
        tiles[tile] = to
        record(tile, to)
    }

    function record(tile: number, code: number): void {
        events[eventCount % KEPT_EVENTS] = (tile << PLACE_SHIFT) | code
        eventCount++
    }

    for (let x = 0; x < WIDTH; x++) {
        tiles[x] = Tile.Wall
        tiles[(HEIGHT - 1) * WIDTH + x] = Tile.Wall
    }
    for (let start = WIDTH; start < HEIGHT * WIDTH; start += WIDTH) {
        tiles[start - 1] = Tile.Wall
        tiles[start] = Tile.Wall
    }
    return field
}
