// A player with a person's reactions: it sees the enemies where they were a moment ago.
import { HOPS, hopsBetween, look } from "./qbert.js"

const REACTION_MILLIS = 250
const STEP_MILLIS = 25
const DEADLY = {
    o: [HOPS.s, HOPS.d],
    C: [HOPS.s, HOPS.d],
    U: [[0, 1], HOPS.w],
    W: [[0, -1], HOPS.a],
    S: Object.values(HOPS),
}

function danger(to, enemies) {
    return enemies.reduce((sum, enemy) => {
        const moves = DEADLY[enemy.who]
        if (!moves) return sum
        const isNext = moves.some(
            ([down, right]) => enemy.row + down === to.row && enemy.place + right === to.place,
        )
        const gap = hopsBetween(enemy, to)
        return (
            sum +
            (gap === 0
                ? 100
                : isNext
                  ? 60
                  : gap === 2
                    ? enemy.who === "S"
                        ? 20
                        : 1.5
                    : enemy.who === "S" && gap === 3
                      ? 3
                      : 0)
        )
    }, 0)
}

/** Plays Arcade from the screen until it is over or at level `goal`, and tells the level that it is at. */
export async function playLikeAPerson(board, squares, goal, random) {
    const seen = []
    const visits = new Map()
    const deadline = board.cabinet.vm.now + 1_200_000
    let [nextAt, level] = [0, 1]
    while (board.panel.rgb !== "purple" && level < goal && board.cabinet.vm.now < deadline) {
        await board.advance(STEP_MILLIS)
        const pyramid = look(board.screen, squares)
        const { q, next } = pyramid
        level = Number(board.panel.digit)
        seen.push(pyramid.enemies)
        const enemies = seen.length > REACTION_MILLIS / STEP_MILLIS ? seen.shift() : []
        if (!q || board.cabinet.vm.now < nextAt) continue
        const left = pyramid.squares.filter(({ mark }) => mark.trim() !== "")
        const nameOf = ({ row, place }) => `${left.length} ${row} ${place}`
        const cost = to =>
            danger(to, enemies) +
            (visits.get(nameOf(to)) ?? 0) / 2 +
            random() / 2 +
            Math.min(9, ...left.map(it => hopsBetween(to, it) - it.row / 20))
        const options = [
            ...Object.keys(HOPS)
                .filter(key => next(q, key))
                .map(key => [cost(next(q, key)), key]),
            [cost(q) + 4],
        ]
        for (const [key, side] of [
            ["a", -5],
            ["w", 5],
        ]) {
            const hasDisc = board.screen.lines[q.line - 3]?.[q.column + side] === "="
            if (hasDisc && enemies.some(it => it.who === "S" && hopsBetween(it, q) <= 3))
                options.push([0, key])
        }
        const [, key] = options.sort((a, b) => a[0] - b[0])[0]
        if (!key) continue
        if (left.length === squares.length) visits.clear()
        visits.set(nameOf(q), (visits.get(nameOf(q)) ?? 0) + 1)
        board.type(key)
        nextAt = board.cabinet.vm.now + 300 + 50 * random()
    }
    return level
}
