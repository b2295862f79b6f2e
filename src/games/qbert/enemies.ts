import type { Random } from "../random"
import { Direction, firstSquare, MOST_SQUARES, NEIGHBOUR, PLACE, ROW } from "./pyramid"

/** In order of danger: of two on one square, the later one is seen and felt. */
export enum Kind {
    Nobody,
    GreenBall,
    FirstImp,
    SecondImp,
    /** From here on they are deadly. */
    Ball,
    LeftWalker,
    RightWalker,
    SnakeBall,
    Snake,
}

interface Enemy {
    kind: Kind
    square: number
}

/** By `Kind` up to the snake, the two `Direction`s that it picks from. */
const WAYS = hex`06 06  02 03  02 03  02 03  02 03  05 00  04 01  02 03`
/** Who may come when it is a guest's turn; the nobodies keep guests rare. */
const GUESTS = hex`01 02 03 05 06 05 06 00 00 00 00 00 00 00 00 00`
const SNAKES = (1 << Kind.SnakeBall) | (1 << Kind.Snake)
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
export interface Enemies {
    /** The `Kind` on each square. */
    readonly onSquare: Buffer
    /** The squares that have someone on them. */
    occupied: number
    /** Rises whenever anyone comes, moves or goes. */
    changes: number
    sweep(): void
    /**
     * Everyone hops once, and a newcomer lands if there is room. `guests` is as in `Round`.
     * Returns the squares that imps have landed on.
     */
    takeTurn(q: number, guests: number): number
    /** Takes one off a square that has no deadly enemy, and tells what it was. */
    catchOn(square: number): Kind
}

export function createEnemies(rows: number, random: Random): Enemies {
    const onSquare = Buffer.alloc(MOST_SQUARES)
    let all: Enemy[] = []
    const squares = firstSquare(rows)
    const enemies: Enemies = { onSquare, occupied: 0, changes: 0, sweep, takeTurn, catchOn }

    function sweep(): void {
        all = []
        onSquare.fillAt(0, MOST_SQUARES, Kind.Nobody)
        enemies.occupied = 0
        enemies.changes++
    }

    function takeTurn(q: number, guests: number): number {
        // One roll serves the whole turn, a bit at a time.
        let dice = random.below(1 << 24)
        let occupied = 0
        let trampled = 0
        let present = 0
        let balls = 0
        onSquare.fillAt(0, MOST_SQUARES, Kind.Nobody)
        for (let i = all.length - 1; i >= 0; i--) {
            const enemy = all[i]
            let { kind, square } = enemy
            const way =
                kind === Kind.Snake ? chase(square, q, dice & 1) : WAYS[2 * kind + (dice & 1)]
            const next = NEIGHBOUR[square * 8 + way]
            dice >>= 1
            if (next < squares) enemy.square = square = next
            else if (kind === Kind.SnakeBall) enemy.kind = kind = Kind.Snake
            else {
                all.insert(i, -1)
                continue
            }
            if (kind > onSquare[square]) onSquare[square] = kind
            occupied |= 1 << square
            present |= 1 << kind
            if (kind === Kind.Ball) balls++
            else if (kind < Kind.Ball && kind !== Kind.GreenBall) trampled |= 1 << square
        }
        enemies.occupied = occupied
        enemies.changes++

        let newcomer = GUESTS[(dice >> 3) & 15]
        if ((present & SNAKES) === 0 && (dice >> 1) % SNAKE_ODDS === 0) newcomer = Kind.SnakeBall
        else if ((guests & ~present & (1 << newcomer)) === 0) {
            if (balls === MOST_BALLS) return trampled
            newcomer = Kind.Ball
        }
        const landed = spawn(newcomer, q, dice & 1)
        return newcomer === Kind.FirstImp || newcomer === Kind.SecondImp
            ? trampled | landed
            : trampled
    }

    function catchOn(square: number): Kind {
        const index = all.findIndex(enemy => enemy.square === square)
        const kind = all[index].kind
        all.insert(index, -1)
        onSquare[square] = all.find(enemy => enemy.square === square)?.kind ?? Kind.Nobody
        enemies.changes++
        return kind
    }

    /** Returns the square that it landed on as a mask, which is 0 if there was no room. */
    function spawn(kind: Kind, q: number, side: number): number {
        const taken = enemies.occupied | (1 << q)
        let square = SECOND_ROW + side
        if (kind === Kind.LeftWalker) square = squares - rows
        else if (kind === Kind.RightWalker) square = squares - 1
        else if ((taken & (1 << square)) !== 0) square = SECOND_ROW + 1 - side
        if ((taken & (1 << square)) !== 0) return 0
        all.push({ kind, square })
        onSquare[square] = kind
        enemies.occupied |= 1 << square
        return 1 << square
    }

    return enemies
}
