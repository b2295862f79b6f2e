import { createReadout } from "../../terminal/readout"
import { at, HERE, Ink, Paper, Screen, View } from "../../terminal/screen"
import { CHANGED, Field, HEIGHT, KEPT_EVENTS, Tile, WIDTH } from "./field"
import { Phase, Shooter } from "./rules"

const TOP = 5
const LEFT = 21
/** By `Tile`. */
const GLYPHS = ["  ", "- ", "| ", "* ", "##", "E ", "@ ", "E!"]
const PENS = [
    Ink.None,
    Ink.Yellow,
    Ink.Yellow,
    Ink.Yellow,
    Ink.Cyan | Paper.Blue,
    Ink.Red,
    Ink.Green,
    Ink.White | Paper.Red,
]
/** By `Way`: wipes the enemy under the cursor, and draws it one tile on. */
const ENEMY_MOVES = [" \x1bM\bE", "  E", " \x1bD\bE", " \b\b\bE"]

export function createShooterView(play: Shooter, screen: Screen): View {
    let shownField: Field | undefined
    /** The next row of the map to draw whole, and the next event to follow. */
    let row = 0
    let event = 0
    let described: Field | undefined
    const message = createReadout(screen, TOP + HEIGHT + 1, LEFT)
    const score = createReadout(screen, 3, 8)
    const turns = createReadout(screen, 6, 7)

    function scenery(piece: number): boolean {
        if (piece === 0) {
            screen.put(at(1, 2), Ink.Yellow, "SHOOTER")
            screen.block(3, 2, Ink.Cyan, "SCORE\nLEVEL\n\nTURN\nPAR\nMAP")
        } else if (piece === 1)
            screen.block(
                6,
                66,
                Ink.White,
                "step    w\n      a s d\n\nshoot   i\n      j k l\n   or arrows",
            )
        return piece < 2
    }

    function update(): void {
        const field = play.field
        if (field === undefined || play.phase === Phase.Dealing) return
        // A terminal that has fallen too far behind gets the whole map again.
        if (field !== shownField || field.eventCount - event > KEPT_EVENTS) {
            shownField = field
            event = field.eventCount
            row = 0
        }
        while (row < HEIGHT && !screen.isBusy()) drawRow(field, row++)
        while (event < play.settledEvents && !screen.isBusy()) follow(field, event++)
        if (!screen.isBusy() && play.phase !== Phase.EnemiesMoving) drawFigures(field)
    }

    function drawRow(field: Field, row: number): void {
        let move = at(TOP + row, LEFT)
        let run = ""
        for (let tile = row * WIDTH, end = tile + WIDTH; tile < end; tile++) {
            const kind = field.tiles[tile]
            run += GLYPHS[kind]
            if (tile + 1 < end && field.tiles[tile + 1] === kind) continue
            screen.put(move, PENS[kind], run)
            move = HERE
            run = ""
        }
    }

    function follow(field: Field, index: number): void {
        const slot = (index % KEPT_EVENTS) * 2
        const way = field.events[slot] & 7
        const tile = (field.events[slot] >> 3) | (field.events[slot + 1] << 5)
        const x = tile % WIDTH
        const move = at(TOP + (tile - x) / WIDTH, LEFT + 2 * x)
        if (way !== CHANGED) screen.put(move, PENS[Tile.Enemy], ENEMY_MOVES[way])
        else screen.put(move, PENS[field.tiles[tile]], GLYPHS[field.tiles[tile]])
    }

    function drawFigures(field: Field): void {
        score.show(Ink.White, `${play.score}`)
        turns.show(Ink.White, `${play.turns}`)
        if (field !== described) {
            described = field
            screen.block(4, 8, Ink.White, `${play.level}`)
            screen.block(7, 6, Ink.White, `${play.par}  \n${play.map} `)
        }
        let text = ""
        if (play.lives === 0) text = "The enemy marked ! got you."
        else if (play.over) text = "CLEARED. All ten levels: YOU WIN!"
        else if (play.phase === Phase.Cleared) text = "CLEARED. Enter leads to the next level."
        message.show(Ink.Yellow, text)
    }

    return { scenery, update }
}
