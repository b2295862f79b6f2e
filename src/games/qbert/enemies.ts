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
        this.settle([])
    }

    /** Everyone hops once, and a newcomer lands if there is room. */
    takeTurn(q: number): void {
        const staying: Enemy[] = []
        let balls = 0
        let snake = false
        for (const enemy of this.all) {
            if (!this.hop(enemy, q)) continue
            staying.push(enemy)
            if (enemy.kind === Kind.Ball) balls++
            else snake = true
        }
        this.settle(staying)
        if (!snake && this.random.below(SNAKE_ODDS) === 0) this.spawn(Kind.SnakeBall, q)
        else if (balls < MOST_BALLS) this.spawn(Kind.Ball, q)
    }

    /** False if the enemy has dropped off. */
    private hop(enemy: Enemy, q: number): boolean {
        const way =
            enemy.kind === Kind.Snake
                ? this.chase(enemy.square, q)
                : Direction.DownLeft + this.random.below(2)
        const next = NEIGHBOUR[enemy.square * 8 + way]
        if (next < this.squares) enemy.square = next
        else if (enemy.kind === Kind.SnakeBall) enemy.kind = Kind.Snake
        else return false
        return true
    }

    /** The first hop of a shortest way. It is upwards if any such way has one, so never off. */
    private chase(from: number, to: number): Direction {
        const right = PLACE[to] - PLACE[from]
        const left = ROW[to] - ROW[from] - right
        if (left < 0 && (right >= 0 || this.random.below(2) === 0)) return Direction.UpRight
        if (right < 0) return Direction.UpLeft
        if (left > 0 && (right === 0 || this.random.below(2) === 0)) return Direction.DownLeft
        return Direction.DownRight
    }

    private spawn(kind: Kind, q: number): void {
        const side = this.random.below(2)
        const taken = this.occupied | (1 << q)
        let square = SECOND_ROW + side
        if ((taken & (1 << square)) !== 0) square = SECOND_ROW + 1 - side
        if ((taken & (1 << square)) !== 0) return
        this.all.push({ kind, square })
        this.onSquare[square] = kind
        this.occupied |= 1 << square
    }

    private settle(all: Enemy[]): void {
        const onSquare = this.onSquare
        let occupied = 0
        onSquare.fillAt(0, MOST_SQUARES, Kind.Nobody)
        for (const enemy of all) {
            const square = enemy.square
            if (enemy.kind > onSquare[square]) onSquare[square] = enemy.kind
            occupied |= 1 << square
        }
        this.all = all
        this.occupied = occupied
        this.changes++
    }
}
