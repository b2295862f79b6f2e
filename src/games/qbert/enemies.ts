import type { Random } from "../random"
import { Direction, MOST_SQUARES, NEIGHBOUR, PLACE, ROW } from "./pyramid"

/** In order of danger: of two on one square, the later one is seen and felt. */
export enum Kind {
    Nobody,
    Ball,
    SnakeBall,
    Snake,
}

export interface Enemy {
    kind: Kind
    square: number
}

const MOST_BALLS = 2
const SNAKE_ODDS = 4
const SECOND_ROW = 1

/** The first hop of a shortest way. It is upwards if any such way has one, so never off. */
function chase(from: number, to: number, coin: number): Direction {
    const right = PLACE[to] - PLACE[from]
    const left = ROW[to] - ROW[from] - right
    if (left < 0 && (right >= 0 || coin === 0)) return Direction.UpRight
    if (right < 0) return Direction.UpLeft
    if (left > 0 && (right === 0 || coin === 0)) return Direction.DownLeft
    return Direction.DownRight
}

/** Everyone on the pyramid but Q. */
export class Enemies {
    /** The `Kind` on each square. */
    readonly onSquare = Buffer.alloc(MOST_SQUARES)
    /** The squares that have someone on them. */
    occupied = 0
    /** Rises whenever anyone comes, moves or goes. */
    changes = 0
    private all: Enemy[] = []

    constructor(
        private readonly squares: number,
        private readonly random: Random,
    ) {}

    sweep(): void {
        this.all = []
        this.onSquare.fillAt(0, MOST_SQUARES, Kind.Nobody)
        this.occupied = 0
        this.changes++
    }

    /** Everyone hops once, and a newcomer lands if there is room. */
    takeTurn(q: number): void {
        const { all, onSquare } = this
        // One roll serves the whole turn, a bit at a time.
        let dice = this.random.below(1 << 24)
        let occupied = 0
        let balls = 0
        let snake = false
        onSquare.fillAt(0, MOST_SQUARES, Kind.Nobody)
        for (let i = all.length - 1; i >= 0; i--) {
            const enemy = all[i]
            let { kind, square } = enemy
            const way =
                kind === Kind.Snake ? chase(square, q, dice & 1) : Direction.DownLeft + (dice & 1)
            const next = NEIGHBOUR[square * 8 + way]
            dice >>= 1
            if (next < this.squares) enemy.square = square = next
            else if (kind === Kind.SnakeBall) enemy.kind = kind = Kind.Snake
            else {
                all.insert(i, -1)
                continue
            }
            if (kind > onSquare[square]) onSquare[square] = kind
            occupied |= 1 << square
            if (kind === Kind.Ball) balls++
            else snake = true
        }
        this.occupied = occupied
        this.changes++
        if (!snake && (dice >> 1) % SNAKE_ODDS === 0) this.spawn(Kind.SnakeBall, q, dice & 1)
        else if (balls < MOST_BALLS) this.spawn(Kind.Ball, q, dice & 1)
    }

    private spawn(kind: Kind, q: number, side: number): void {
        const taken = this.occupied | (1 << q)
        let square = SECOND_ROW + side
        if ((taken & (1 << square)) !== 0) square = SECOND_ROW + 1 - side
        if ((taken & (1 << square)) !== 0) return
        this.all.push({ kind, square })
        this.onSquare[square] = kind
        this.occupied |= 1 << square
    }
}
