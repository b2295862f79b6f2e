/** Plays a classic game, begun with `g`, to a score of ten points a square. */
export async function score(board, squares) {
    await board.send("g", 500)
    for (let i = 0; i < squares; i++) await board.send("s", 500)
    while (board.panel.rgb !== "purple") await board.send("a", 100)
    await board.advance(100)
}

/** The entries of one of the tables on the high-score screen, counted from the left. */
export function table(screen, place = 0) {
    return screen.lines.flatMap(
        line => /\d\. (.*\d)/.exec(line.slice(2 + 19 * place, 21 + 19 * place))?.[1] ?? [],
    )
}
