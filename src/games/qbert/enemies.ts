import { NEVER } from "../../common/time"
import type { Random } from "../random"
import { Direction, firstCube, Kind, MOST_CUBES } from "./pyramid"
import { LOTS, NEIGHBOUR, PLACE, ROW, WAYS } from "./pyramid.packed"
import type { Round, RuleSet } from "./ruleset"

/** One more than there can be enemies, so that one who has left can still be seen to fall. */
export const SLOTS = 6

export interface Enemy {
    /** When it next hops. */
    due: number
    /** `Nobody` once it has gone. */
    kind: Kind
    cube: number
    /** Its last hop. For one that has gone, the way that it left, or `None` if it just vanished. */
    way: Direction
}

const SNAKES = (1 << Kind.SnakeBall) | (1 << Kind.Snake)
const IMPS = (1 << Kind.FirstImp) | (1 << Kind.SecondImp)
const MOST_BALLS = 2
const SECOND_ROW = 1

/** The fewest hops between two cubes. */
export function distance(from: number, to: number): number {
    const right = PLACE[to] - PLACE[from]
    return Math.abs(right) + Math.abs(ROW[to] - ROW[from] - right)
}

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
    /** When to call `move`. */
    due: number
    /** Rises whenever anyone comes, moves or goes. */
    changes: number
    /** The cubes that have someone on them. */
    occupied: number
    /** The `Kind` on each cube. */
    readonly onCube: Buffer
    /** The latest enemy of each of the `SLOTS`. */
    readonly slots: Enemy[]
    /** Whoever is due hops, and a newcomer may land. Returns the cubes that imps have landed on. */
    move(now: number, q: number, round: Round): number
    /** Takes everyone off. A snake leaves by `way`. */
    sweep(way: Direction): void
    /** Nobody moves or comes before `time`. */
    holdUntil(time: number): void
    /** Takes one off a cube that has no deadly enemy, and tells what it was. */
    catchOn(cube: number): Kind
}

export function createEnemies(rules: RuleSet, random: Random): Enemies {
    const { rows, paces } = rules
    const cubes = firstCube(rows)
    const onCube = Buffer.alloc(MOST_CUBES)
    const slots: Enemy[] = []
    let living: Enemy[] = []
    let newcomerAt = NEVER
    let slot = 0
    const enemies: Enemies = {
        due: NEVER,
        changes: 0,
        occupied: 0,
        onCube,
        slots,
        move,
        sweep,
        holdUntil,
        catchOn,
    }

    function sweep(way: Direction): void {
        for (const enemy of living) {
            enemy.way = enemy.kind === Kind.Snake ? way : Direction.None
            enemy.kind = Kind.Nobody
        }
        living = []
        onCube.fillAt(0, MOST_CUBES, Kind.Nobody)
        enemies.occupied = 0
        enemies.changes++
    }

    function holdUntil(time: number): void {
        for (const enemy of living) enemy.due += time - enemies.due
        enemies.due = newcomerAt = time
    }

    function move(now: number, q: number, round: Round): number {
        // One roll serves the whole turn, a bit at a time.
        let dice = random.below(1 << 24)
        let due = NEVER
        let occupied = 0
        let trampled = 0
        let present = 0
        let balls = 0
        onCube.fillAt(0, MOST_CUBES, Kind.Nobody)
        for (let i = living.length - 1; i >= 0; i--) {
            const enemy = living[i]
            let { kind, cube } = enemy
            if (enemy.due <= now) {
                const way =
                    kind === Kind.Snake ? chase(cube, q, dice & 1) : WAYS[2 * kind + (dice & 1)]
                const next = NEIGHBOUR[cube * Direction.Count + way]
                dice >>= 1
                enemy.way = way
                if (next < cubes) enemy.cube = cube = next
                else if (kind === Kind.SnakeBall) enemy.kind = kind = Kind.Snake
                else {
                    enemy.kind = Kind.Nobody
                    living.insert(i, -1)
                    continue
                }
                enemy.due = now + Math.idiv(round.enemyMillis * paces[kind], 100)
                if (((1 << kind) & IMPS) !== 0) trampled |= 1 << cube
            }
            if (enemy.due < due) due = enemy.due
            if (kind > onCube[cube]) onCube[cube] = kind
            if (kind === Kind.Ball) balls++
            occupied |= 1 << cube
            present |= 1 << kind
        }
        enemies.occupied = occupied
        enemies.changes++
        if (now >= newcomerAt) {
            newcomerAt = now + round.enemyMillis
            let kind = LOTS[(dice >> 3) & 15]
            if ((present & SNAKES) === 0 && (dice >> 1) % rules.snakeOdds === 0)
                kind = Kind.SnakeBall
            else if ((round.enemies & ~present & (1 << kind)) === 0)
                kind =
                    balls < MOST_BALLS && (round.enemies & (1 << Kind.Ball)) !== 0
                        ? Kind.Ball
                        : Kind.Nobody
            const firstHop = now + Math.idiv(round.enemyMillis * paces[kind], 100)
            if (kind !== Kind.Nobody && land(kind, q, dice & 1, firstHop)) {
                due = Math.min(due, firstHop)
                if (((1 << kind) & IMPS) !== 0) trampled |= enemies.occupied ^ occupied
            }
        }
        enemies.due = Math.min(due, newcomerAt)
        return trampled
    }

    function catchOn(cube: number): Kind {
        const kind = onCube[cube]
        onCube[cube] = Kind.Nobody
        // No two friends are of one kind.
        for (let i = living.length - 1; i >= 0; i--) {
            const enemy = living[i]
            if (enemy.kind === kind) {
                enemy.kind = Kind.Nobody
                enemy.way = Direction.None
                living.insert(i, -1)
            } else if (enemy.cube === cube) onCube[cube] = enemy.kind
        }
        enemies.changes++
        return kind
    }

    /** False if there is no room. */
    function land(kind: Kind, q: number, side: number, due: number): boolean {
        const taken = enemies.occupied | (1 << q)
        let cube = SECOND_ROW + side
        if (kind === Kind.LeftWalker) cube = cubes - rows
        else if (kind === Kind.RightWalker) cube = cubes - 1
        else if ((taken & (1 << cube)) !== 0) cube = SECOND_ROW + 1 - side
        if ((taken & (1 << cube)) !== 0 || living.length === SLOTS - 1) return false
        while ((slots[slot]?.kind ?? Kind.Nobody) !== Kind.Nobody) slot = (slot + 1) % SLOTS
        slots[slot] = { due, kind, cube, way: Direction.None }
        living.push(slots[slot])
        slot = (slot + 1) % SLOTS
        onCube[cube] = kind
        enemies.occupied |= 1 << cube
        return true
    }

    return enemies
}
