// Reads Q*bert off the screen.

export const HOPS = { w: [-1, 0], a: [-1, -1], s: [1, 0], d: [1, 1] }

/** Learns where the squares are from a fresh screen, on which each shows its mark. */
export function survey(screen) {
    const squares = []
    screen.lines.forEach((text, line) => {
        const row = squares.length === 0 ? 0 : squares.at(-1).row + 1
        ;[...text.matchAll(/\/\/\//g)].forEach(({ index }, place) => {
            squares.push({ row, place, line, column: index + 1 })
        })
    })
    return squares
}

/** The pyramid as it is on the screen now. */
export function look(screen, squares) {
    const seen = squares.map(square => ({
        ...square,
        mark: screen.lines[square.line].slice(square.column - 1, square.column + 2),
        who: screen.lines[square.line - 1][square.column],
    }))
    return {
        squares: seen,
        q: seen.find(({ who }) => who === "Q"),
        enemies: seen.filter(({ who }) => who !== " " && who !== "Q"),
        left: seen.filter(({ mark }) => mark.trim() !== "").length,
        cursing: screen.text.includes("@!#?@!"),
        next: (from, key) =>
            seen.find(
                to => to.row === from.row + HOPS[key][0] && to.place === from.place + HOPS[key][1],
            ),
    }
}

export function hopsBetween(from, to) {
    const right = to.place - from.place
    return Math.abs(right) + Math.abs(to.row - from.row - right)
}

export const tickMillis = level => Math.max(50, 550 - 50 * level)
