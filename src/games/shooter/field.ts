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
/** An event is a place times 16, plus its new `Tile` or plus this and the `Way` its enemy left by. */
const LEFT_BY = 8
export const KEPT_EVENTS = 128

const STRIDES = [-WIDTH, 1, WIDTH, -1]
const INSIDE = (WIDTH - 2) * (HEIGHT - 2)
/** 5% and 10% of the inside. */
const FEWEST_OBSTACLES = 12
const MOST_OBSTACLES = 23
const SAFE_STEPS = 3
const DONE = -1

/** 4% of the inside at level 1, and a point more each level. */
export function enemiesAtLevel(level: number): number {
    return ((INSIDE * (3 + level) + 50) / 100) | 0
}

/** One map and its turns. Both dealing and the enemies' moves come in batches, to keep runs short. */
export class Field {
    readonly tiles = Buffer.alloc(WIDTH * HEIGHT)
    player = 0
    enemies = 0
    lost = false
    /** The latest events, as u16 in a ring, for views to follow. */
    readonly events = Buffer.alloc(2 * KEPT_EVENTS)
    eventCount = 0
    private readonly random: Random
    private obstaclesLeft: number
    /** The tiles as they were when the enemies' turn began, and how far through them it is. */
    private readonly lineUp = Buffer.alloc(WIDTH * HEIGHT)
    private next = DONE
    private traceFrom = DONE
    private traceStride = 0

    constructor(
        private readonly level: number,
        seed: number,
    ) {
        this.random = new Random(level * 256 + seed)
        this.obstaclesLeft =
            FEWEST_OBSTACLES + this.random.below(MOST_OBSTACLES - FEWEST_OBSTACLES + 1)
        for (let x = 0; x < WIDTH; x++)
            this.tiles[x] = this.tiles[(HEIGHT - 1) * WIDTH + x] = Tile.Wall
        for (let y = WIDTH; y < HEIGHT * WIDTH; y += WIDTH)
            this.tiles[y - 1] = this.tiles[y] = Tile.Wall
    }

    /** Tries to place `count` more things. True once the map is whole. */
    deal(count: number): boolean {
        const wanted = enemiesAtLevel(this.level)
        for (; count > 0 && this.enemies < wanted; count--) {
            const tile = this.random.below(WIDTH * HEIGHT)
            if (this.tiles[tile] !== Tile.Floor) continue
            if (this.player === 0) {
                this.player = tile
                this.tiles[tile] = Tile.Player
            } else if (this.obstaclesLeft > 0) {
                this.obstaclesLeft--
                this.tiles[tile] = Tile.Wall
            } else if (this.stepsToPlayer(tile) > SAFE_STEPS) {
                this.enemies++
                this.tiles[tile] = Tile.Enemy
            }
        }
        return this.enemies === wanted
    }

    /** The player's half of a turn. False if it is refused. */
    act(action: number): boolean {
        const stride = STRIDES[action & 3]
        if (action < SHOOT && this.tiles[this.player + stride] === Tile.Wall) return false
        this.wipeTrace()
        if (action < SHOOT) this.step(stride)
        else this.shoot(stride)
        this.lineUp.set(this.tiles)
        this.next = this.lost ? DONE : this.lineUp.indexOf(Tile.Enemy)
        return true
    }

    /** Moves up to `count` enemies, in reading order of where they stood. True once all have. */
    moveEnemies(count: number): boolean {
        const { tiles, lineUp, player } = this
        const column = player % WIDTH
        const rowStart = player - column
        let from = this.next
        for (; count > 0 && from !== DONE; count--) {
            const x = from % WIDTH
            let way = DONE
            if (from - x > rowStart && tiles[from - WIDTH] < Tile.Wall) way = Way.Up
            else if (x < column && tiles[from + 1] < Tile.Wall) way = Way.Right
            else if (from < rowStart && tiles[from + WIDTH] < Tile.Wall) way = Way.Down
            else if (x > column && tiles[from - 1] < Tile.Wall) way = Way.Left
            if (way !== DONE) {
                const to = from + STRIDES[way]
                const gap = to > player ? to - player : player - to
                tiles[from] = Tile.Floor
                tiles[to] = Tile.Enemy
                this.note((from << 4) | LEFT_BY | way)
                if (gap === 1 || gap === WIDTH) {
                    this.attackFrom(to)
                    return true
                }
            }
            from = lineUp.indexOf(Tile.Enemy, from + 1)
        }
        this.next = from
        return from === DONE
    }

    hasTrace(): boolean {
        return this.traceFrom !== DONE
    }

    wipeTrace(): void {
        if (this.traceFrom === DONE) return
        for (let tile = this.traceFrom; this.tiles[tile] !== Tile.Wall; tile += this.traceStride) {
            if (this.tiles[tile] !== Tile.Floor && this.tiles[tile] < Tile.Wall)
                this.set(tile, Tile.Floor)
        }
        this.traceFrom = DONE
    }

    private step(stride: number): void {
        this.set(this.player, Tile.Floor)
        this.player += stride
        this.set(this.player, Tile.Player)
        for (const side of STRIDES) {
            if (!this.lost && this.tiles[this.player + side] === Tile.Enemy)
                this.attackFrom(this.player + side)
        }
    }

    private shoot(stride: number): void {
        const trace = Math.abs(stride) === 1 ? Tile.LevelTrace : Tile.UprightTrace
        let tile = this.player + stride
        this.traceFrom = tile
        this.traceStride = stride
        for (; this.tiles[tile] < Tile.Wall; tile += stride) this.set(tile, trace)
        if (this.tiles[tile] !== Tile.Enemy) return
        this.set(tile, Tile.Hit)
        this.enemies--
    }

    private attackFrom(tile: number): void {
        this.set(tile, Tile.Killer)
        this.lost = true
    }

    private stepsToPlayer(tile: number): number {
        const across = (tile % WIDTH) - (this.player % WIDTH)
        return Math.abs(across) + Math.abs(tile - this.player - across) / WIDTH
    }

    private set(tile: number, to: Tile): void {
        this.tiles[tile] = to
        this.note((tile << 4) | to)
    }

    private note(event: number): void {
        const events = this.events
        const slot = (this.eventCount++ % KEPT_EVENTS) * 2
        events[slot] = event
        events[slot + 1] = event >> 8
    }
}
