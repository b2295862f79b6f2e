import { advanceUntil, powerUp } from "./cabinet.js"

/** Plays a classic game, begun with `g`, to a score of ten points a square. */
export async function score(board, squares) {
    await board.send("g", 500)
    for (let i = 0; i < squares; i++) await board.send("s", 500)
    await advanceUntil(board, () => board.panel.rgb === "purple" || board.type("a"), 130_000, 100)
    await board.advance(100)
}

/** The entries of the table on the high-score screen, such as `ZXV  20`. */
export const table = screen =>
    screen.lines.flatMap(line => {
        const [, initials, points] = /\d\. (\S{3,4}) +(\d+)/.exec(line) ?? []
        return points ? initials.padEnd(5) + points : []
    })

/** The four games' tables, on a simulator that is powered up with `options`. */
export async function tablesAfterPowerCycle(options) {
    const board = await powerUp(options)
    const tables = []
    for (const key of ["h", ..."234"]) {
        await board.send(key)
        tables.push(table(board.screen))
    }
    return tables
}
