import { readFileSync } from "node:fs"

const SOLUTIONS = JSON.parse(readFileSync("test/host/fixtures/shooter-solutions.json"))

/** The keys that win the map on the screen. */
export const solution = screen => SOLUTIONS[screen.number("LEVEL") - 1][screen.number("MAP") - 1]

/** The map on the screen, as rows of two-column tiles. */
export function readMap(screen) {
    const top = screen.lines.findIndex(line => line.includes("#".repeat(40)))
    const left = screen.lines[top].indexOf("#")
    return screen.lines.slice(top, top + 15).map(line => line.slice(left, left + 40).match(/../g))
}

export function find(map, tile) {
    return map.flatMap((row, y) => row.flatMap((it, x) => (it === tile ? [{ x, y }] : [])))
}
