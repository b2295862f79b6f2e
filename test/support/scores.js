import { powerUp } from "./cabinet.js"

/** Plays a classic game, begun with `g`, to a score of ten points a square. */
export async function score(board, squares) {
    await board.send("g", 500)
    for (let i = 0; i < squares; i++) await board.send("s", 500)
    while (board.panel.rgb !== "purple") await board.send("a", 100)
    await board.advance(100)
}

/** The entries of the table on the high-score screen. */
export const table = screen =>
    screen.lines.flatMap(line => /\d\. (\S{3}.*\d)/.exec(line)?.[1] ?? [])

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
