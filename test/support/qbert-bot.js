// Plays Q*bert from nothing but the screen.
import { HOPS, hopsBetween, look } from "./qbert.js"

const LOOK_AHEAD = 3
/** The rows and places that each hostile letter may move by; the snake is apart. */
const ROLL = [HOPS.s, HOPS.d]
const MOVES = { o: ROLL, C: ROLL, U: [[0, 1], HOPS.w], W: [[0, -1], HOPS.a] }
const isAt = (a, b) => a.row === b.row && a.place === b.place
const step = ({ row, place }, [down, right]) => ({ row: row + down, place: place + right })

/** Everywhere that the enemies may be after their next turn. */
function afterTurn(enemies, q, rows) {
    const all = enemies.flatMap(enemy => {
        const { who } = enemy
        if (who === "C" && enemy.row === rows - 1) return [{ ...enemy, who: "S" }]
        const next = (MOVES[who] ?? Object.values(HOPS)).map(move => ({
            ...step(enemy, move),
            who,
        }))
        return who === "S" ? next.filter(to => hopsBetween(to, q) < hopsBetween(enemy, q)) : next
    })
    return [...new Map(all.map(it => [`${it.who}${it.row},${it.place}`, it])).values()]
}

/** Whether Q, with `hops` to make before the enemies move, can outlive `turns` of theirs. */
function survives(q, enemies, hops, turns, rows) {
    if (q.place < 0 || q.place > q.row || q.row >= rows) return false
    if (enemies.some(enemy => isAt(enemy, q))) return false
    if (turns === 0) return true
    const next = afterTurn(enemies, q, rows)
    const snakes = next.filter(({ who }) => who === "S")
    const others = next.filter(({ who }) => who !== "S")
    const futures = snakes.length > 0 ? snakes.map(snake => [snake, ...others]) : [others]
    if (futures.every(future => survives(q, future, 2, turns - 1, rows))) return true
    return (
        hops > 0 &&
        Object.values(HOPS).some(hop => survives(step(q, hop), enemies, hops - 1, turns, rows))
    )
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
        if (!q || pyramid.cursing) return (this.#leaving = undefined)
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
        for (let turns = LOOK_AHEAD; turns > 0; turns--) {
            const key = keys.find(key =>
                survives(pyramid.next(q, key), enemies, spareHops, turns, rows),
            )
            if (key || survives(q, enemies, 0, turns, rows)) return key
        }
        return undefined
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
