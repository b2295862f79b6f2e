import { NEVER } from "../../common/time"
import type { Random } from "../random"
import { Direction, firstCube, Kind, MOST_CUBES } from "./pyramid"
import { LOTS, NEIGHBOUR, PLACE, ROW, WAYS } from "./pyramid.packed"
import type { Round, RuleSet } from "./ruleset"

/** One more than there can be enemies, so that one who has left can still be seen to fall. */
const SLOTS = 6

export interface Enemy {
    /** When it next hops, or lands. */
    due: number
    cube: number
    kind: Kind
    /** A newcomer can be seen over its cube before it is on it. */
    isInAir: boolean
    /** Its last hop. For one that has gone, the way that it left, or `None` if it just vanished. */
    way: Direction
    /** What `changes` was when it last came, moved or went. */
    changedAt: number
    isGone: boolean
}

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
    /** Rises whenever anyone may have come, moved or gone. */
    changes: number
    /** The cubes that have someone on or over them, and the most dangerous `Kind` of each. */
    occupied: number
    readonly onCube: Buffer
    /** The cubes that imps have landed on in the last `move`. */
    trampled: number
    /** The latest enemy of each of the `SLOTS`. */
    readonly slots: Enemy[]
    /** Whoever is due hops, and a newcomer may come. Returns the most dangerous one that has landed. */
    move(now: number, q: number, round: Round): Kind
    /** The most dangerous one that stands on a cube. */
    standingOn(cube: number): Enemy | undefined
    /** The snake hops towards `cube`, and from there jumps off by `way`. True once it has. */
    lure(cube: number, way: Direction): boolean
    remove(enemy: Enemy): void
    /** Takes everyone off, but for `survivor`. */
    sweep(survivor?: Enemy): void
    /** Nobody moves or comes before `time`. */
    holdUntil(time: number): void
}

export function createEnemies(rules: RuleSet, random: Random): Enemies {
    const { rows, paces, landingMillis, snakeOdds } = rules
    const cubes = firstCube(rows)
    const onCube = Buffer.alloc(MOST_CUBES)
    const slots: Enemy[] = []
    /** The oldest comes first. */
    const living: Enemy[] = []
    /** How many there are of each `Kind`. A snake counts as the ball that it came from. */
    const counts = Buffer.alloc(Kind.Snake)
    let nextSlot = 0
    let newcomerAt = NEVER
    let changes = 0
    let enemyMillis = 0
    /** One roll serves a whole turn, a bit at a time. */
    let dice = 0
    let landed = Kind.Nobody
    const enemies: Enemies = {
        due: NEVER,
        changes,
        occupied: 0,
        onCube,
        trampled: 0,
        move,
        slots,
        standingOn,
        lure,
        remove,
        sweep,
        holdUntil,
    }

    function move(now: number, q: number, round: Round): Kind {
        dice = random.below(1 << 24)
        enemyMillis = round.enemyMillis
        landed = Kind.Nobody
        enemies.trampled = 0
        for (let i = living.length - 1; i >= 0; i--) {
            const enemy = living[i]
            if (enemy.due > now) continue
            if (enemy.isInAir) land(enemy, now)
            else hop(enemy, q, now)
        }
        if (now >= newcomerAt) {
            newcomerAt = now + enemyMillis
            admitNewcomer(round.enemies, q, now)
        }
        survey()
        return landed
    }

    function hop(enemy: Enemy, q: number, now: number): void {
        const { kind, cube } = enemy
        const way = kind === Kind.Snake ? chase(cube, q, dice & 1) : WAYS[2 * kind + (dice & 1)]
        const next = NEIGHBOUR[cube * Direction.Count + way]
        dice >>= 1
        if (next < cubes) enemy.cube = next
        else if (kind === Kind.SnakeBall) enemy.kind = Kind.Snake
        else return leave(enemy, way)
        enemy.way = way
        enemy.changedAt = changes + 1
        land(enemy, now)
    }

    function land(enemy: Enemy, now: number): void {
        const { kind } = enemy
        enemy.isInAir = false
        enemy.due = now + Math.idiv(enemyMillis * paces[kind], 100)
        if (kind > landed) landed = kind
        if (((1 << kind) & IMPS) !== 0) enemies.trampled |= 1 << enemy.cube
    }

    function leave(enemy: Enemy, way: Direction): void {
        counts[Math.min(enemy.kind, Kind.SnakeBall)]--
        enemy.isGone = true
        enemy.way = way
        enemy.changedAt = changes + 1
        living.insert(living.indexOf(enemy), -1)
    }

    /** Ends each change, and brings all that is known of the enemies as a whole up to date. */
    function survey(): void {
        let due = newcomerAt
        let occupied = 0
        onCube.fillAt(0, MOST_CUBES, Kind.Nobody)
        for (const enemy of living) {
            const { cube, kind } = enemy
            if (enemy.due < due) due = enemy.due
            if (kind > onCube[cube]) onCube[cube] = kind
            occupied |= 1 << cube
        }
        changes++
        enemies.due = due
        enemies.changes = changes
        enemies.occupied = occupied
    }

    /** `allowed` has a bit for each `Kind` that may come. Nobody comes to a cube that is taken. */
    function admitNewcomer(allowed: number, q: number, now: number): void {
        const kind = drawNewcomer(allowed)
        if (kind === Kind.Nobody || living.length === SLOTS - 1) return
        let taken = 1 << q
        for (const enemy of living) taken |= 1 << enemy.cube
        const cube = entranceOf(kind, taken)
        if ((taken & (1 << cube)) === 0) add(kind, cube, now)
    }

    function drawNewcomer(allowed: number): Kind {
        if (counts[Kind.SnakeBall] === 0 && (dice >> 1) % snakeOdds === 0) return Kind.SnakeBall
        const lot = LOTS[(dice >> 3) % LOTS.length]
        if ((allowed & (1 << lot)) !== 0 && counts[lot] === 0) return lot
        const isBallWanted = counts[Kind.Ball] < MOST_BALLS && (allowed & (1 << Kind.Ball)) !== 0
        return isBallWanted ? Kind.Ball : Kind.Nobody
    }

    function entranceOf(kind: Kind, taken: number): number {
        if (kind === Kind.LeftWalker) return cubes - rows
        if (kind === Kind.RightWalker) return cubes - 1
        const side = dice & 1
        const isTaken = (taken & (1 << (SECOND_ROW + side))) !== 0
        return SECOND_ROW + (isTaken ? 1 - side : side)
    }

    function add(kind: Kind, cube: number, now: number): void {
        const enemy: Enemy = {
            due: now + landingMillis,
            cube,
            kind,
            isInAir: true,
            way: Direction.None,
            changedAt: changes + 1,
            isGone: false,
        }
        while (slots[nextSlot]?.isGone === false) nextSlot = (nextSlot + 1) % SLOTS
        slots[nextSlot] = enemy
        nextSlot = (nextSlot + 1) % SLOTS
        living.push(enemy)
        counts[kind]++
        if (landingMillis === 0) land(enemy, now)
    }

    function standingOn(cube: number): Enemy | undefined {
        let worst: Enemy | undefined
        for (const enemy of living) {
            if (enemy.cube !== cube || enemy.isInAir) continue
            if (worst === undefined || enemy.kind > worst.kind) worst = enemy
        }
        return worst
    }

    function lure(cube: number, way: Direction): boolean {
        const snake = standingOn(onCube.indexOf(Kind.Snake)) as Enemy
        if (snake.cube === cube) leave(snake, way)
        else hop(snake, cube, snake.due)
        survey()
        return snake.isGone
    }

    function remove(enemy: Enemy): void {
        leave(enemy, Direction.None)
        survey()
    }

    function sweep(survivor?: Enemy): void {
        for (let i = living.length - 1; i >= 0; i--) {
            if (living[i] === survivor) living[i].changedAt = changes + 1
            else leave(living[i], Direction.None)
        }
        survey()
    }

    function holdUntil(time: number): void {
        for (const enemy of living) {
            enemy.due += time - enemies.due
            enemy.isInAir = false
        }
        newcomerAt = time
        enemies.due = time
    }

    return enemies
}
