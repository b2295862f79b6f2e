// Plays Q*bert from nothing but the screen.
import { HOPS, hopsBetween, look } from "./qbert.js"

const LOOK_AHEAD = 4
/** The rows and places that each hostile letter may move by; the snake is apart. */
const ROLL = [HOPS.s, HOPS.d]
const MOVES = { o: ROLL, C: ROLL, U: [[0, 1], HOPS.w], W: [[0, -1], HOPS.a] }
const isAt = (a, b) => a.row === b.row && a.place === b.place
const step = ({ row, place }, [down, right]) => ({ row: row + down, place: place + right })

const isOn = ({ row, place }, rows) => place >= 0 && place <= row && row < rows

/** The equally likely outcomes of one enemy's next move. */
function outcomes(enemy, q, rows) {
    const { who } = enemy
    if (who === "C" && enemy.row === rows - 1) return [{ ...enemy, who: "S" }]
    const next = (MOVES[who] ?? Object.values(HOPS)).map(move => ({ ...step(enemy, move), who }))
    return who === "S"
        ? next.filter(to => isOn(to, rows) && hopsBetween(to, q) < hopsBetween(enemy, q))
        : next
}

/** The chance that Q, with `hops` to make before the enemies move, outlives `turns` of theirs. */
function chance(q, enemies, hops, turns, rows, known) {
    if (!isOn(q, rows) || enemies.some(enemy => isAt(enemy, q))) return 0
    const near = enemies.filter(enemy => isOn(enemy, rows) && hopsBetween(enemy, q) <= 2 * turns)
    if (near.length === 0) return 1
    const key = `${hops}${turns}${[q, ...near].map(it => `${it.who ?? ""}${it.row}${it.place}`)}`
    if (known.has(key)) return known.get(key)
    const futures = near.reduce(
        (partial, enemy) =>
            outcomes(enemy, q, rows).flatMap(next => partial.map(rest => [...rest, next])),
        [[]],
    )
    let best =
        futures.reduce((sum, future) => sum + chance(q, future, 2, turns - 1, rows, known), 0) /
        futures.length
    for (const hop of Object.values(HOPS)) {
        if (hops > 0 && best < 1)
            best = Math.max(best, chance(step(q, hop), near, hops - 1, turns, rows, known))
    }
    known.set(key, best)
    return best
}

export class Bot {
    #squares
    #text
    /** Where Q stood when the last key was sent, until its hop shows. */
    #leaving
    #enemies = ""
    #visits = new Map()
    #left

    constructor(squares) {
        this.#squares = squares
    }

    /** The key to send now, if any. */
    decide(screen) {
        if (screen.text === this.#text) return undefined
        this.#text = screen.text
        const pyramid = look(screen, this.#squares)
        const { q } = pyramid
        if (!q || pyramid.cursing || screen.text.includes("BONUS"))
            return (this.#leaving = undefined)
        if (this.#leaving && isAt(q, this.#leaving) && pyramid.left <= this.#left) return undefined
        const enemies = pyramid.enemies.filter(({ who }) => who === "S" || who in MOVES)
        // Enemies move every second tick, so just after they have, Q has two hops.
        const justMoved = JSON.stringify(enemies.map(it => [it.row, it.place])) !== this.#enemies
        this.#enemies = JSON.stringify(enemies.map(it => [it.row, it.place]))
        const key = this.#choose(pyramid, enemies, justMoved ? 1 : 0)
        this.#leaving = key && q
        return key
    }

    #choose(pyramid, enemies, spareHops) {
        const { q, squares, left } = pyramid
        const rows = squares.at(-1).row + 1
        const marked = squares.filter(({ mark }) => mark.trim() !== "")
        if (left !== this.#left) this.#visits.clear()
        this.#left = left
        // Squares grow stale with each visit, which draws the snake away from a corner.
        const visits = to => this.#visits.get(`${to.row},${to.place}`) ?? 0
        this.#visits.set(`${q.row},${q.place}`, visits(q) + 1)
        const cost = to =>
            visits(to) + Math.min(...marked.map(it => hopsBetween(to, it) - it.row / 100))
        const keys = Object.keys(HOPS)
            .filter(key => pyramid.next(q, key))
            .sort((a, b) => cost(pyramid.next(q, a)) - cost(pyramid.next(q, b)))
        const known = new Map()
        let best = { odds: -1 }
        for (const key of [...keys, undefined]) {
            const odds = chance(
                key ? pyramid.next(q, key) : q,
                enemies,
                key ? spareHops : 0,
                LOOK_AHEAD,
                rows,
                known,
            )
            if (odds > best.odds) best = { key, odds }
            if (odds === 1) break
        }
        return best.key
    }
}

/** Lets a bot play a simulator until `done` or the end of the game. */
export async function playUntil(board, squares, done) {
    const bot = new Bot(squares)
    while (!done() && board.panel.rgb !== "purple") {
        const key = bot.decide(board.screen)
        if (key) board.type(key)
        await board.advance(10)
    }
}
