import { Readout } from "../../terminal/readout"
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

export class ShooterView implements View {
    private field: Field | undefined
    /** The next row of the map to draw whole, and the next event to follow. */
    private row = 0
    private event = 0
    private described: Field | undefined
    private readonly score: Readout
    private readonly turns: Readout
    private readonly message: Readout

    constructor(
        private readonly play: Shooter,
        private readonly screen: Screen,
    ) {
        this.message = new Readout(screen, TOP + HEIGHT + 1, LEFT)
        this.score = new Readout(screen, 3, 8)
        this.turns = new Readout(screen, 6, 7)
    }

    scenery(piece: number): boolean {
        const screen = this.screen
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

    update(): void {
        const { play, screen } = this
        const field = play.field
        if (field === undefined || play.phase === Phase.Dealing) return
        // A terminal that has fallen too far behind gets the whole map again.
        if (field !== this.field || field.eventCount - this.event > KEPT_EVENTS) {
            this.field = field
            this.event = field.eventCount
            this.row = 0
        }
        while (this.row < HEIGHT && !screen.isBusy()) this.drawRow(field, this.row++)
        while (this.event < play.settledEvents && !screen.isBusy()) this.follow(field, this.event++)
        if (!screen.isBusy() && play.phase !== Phase.EnemiesMoving) this.drawFigures(field)
    }

    private drawRow(field: Field, row: number): void {
        let move = at(TOP + row, LEFT)
        let run = ""
        for (let tile = row * WIDTH, end = tile + WIDTH; tile < end; tile++) {
            const kind = field.tiles[tile]
            run += GLYPHS[kind]
            if (tile + 1 < end && field.tiles[tile + 1] === kind) continue
            this.screen.put(move, PENS[kind], run)
            move = HERE
            run = ""
        }
    }

    private follow(field: Field, index: number): void {
        const slot = (index % KEPT_EVENTS) * 2
        const way = field.events[slot] & 7
        const tile = (field.events[slot] >> 3) | (field.events[slot + 1] << 5)
        const x = tile % WIDTH
        const move = at(TOP + (tile - x) / WIDTH, LEFT + 2 * x)
        if (way !== CHANGED) this.screen.put(move, PENS[Tile.Enemy], ENEMY_MOVES[way])
        else this.screen.put(move, PENS[field.tiles[tile]], GLYPHS[field.tiles[tile]])
    }

    private drawFigures(field: Field): void {
        const { play, screen } = this
        this.score.show(Ink.White, `${play.score}`)
        this.turns.show(Ink.White, `${play.turns}`)
        if (field !== this.described) {
            this.described = field
            screen.block(4, 8, Ink.White, `${play.level}`)
            screen.block(7, 6, Ink.White, `${play.par}  \n${play.map} `)
        }
        let message = ""
        if (play.lives === 0) message = "The enemy marked ! got you."
        else if (play.over) message = "CLEARED. All ten levels: YOU WIN!"
        else if (play.phase === Phase.Cleared) message = "CLEARED. Enter leads to the next level."
        this.message.show(Ink.Yellow, message)
    }
}
