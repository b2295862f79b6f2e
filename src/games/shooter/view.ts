import { createReadout } from "../../terminal/readout"
import { at, HERE, Ink, Paper, Screen, View } from "../../terminal/screen"
import { Field, HEIGHT, KEPT_EVENTS, PLACE_SHIFT, Tile, TRACE, WIDTH } from "./field"
import { Phase, Shooter } from "./rules"

const TOP = 5
const LEFT = 21
/** By `Tile`, and then by `Way`: wipes the enemy under the cursor, and draws it one tile on. */
const GLYPHS = [
    "  ",
    "- ",
    "| ",
    "* ",
    "##",
    "E ",
    "@ ",
    "E!",
    " \x1bM\bE",
    "  E",
    " \x1bD\bE",
    " \b\b\bE",
]
/** Likewise. Floor has the enemies' pen, so that the two make one run. */
const PENS = [
    Ink.Red,
    Ink.Yellow,
    Ink.Yellow,
    Ink.Yellow,
    Ink.Cyan | Paper.Blue,
    Ink.Red,
    Ink.Green,
    Ink.White | Paper.Red,
    Ink.Red,
    Ink.Red,
    Ink.Red,
    Ink.Red,
]
const UPRIGHT_STEP = "|\x1bD\b"
/** Each about 7 ms on a Pico, as is a row. */
const EVENTS_A_SLICE = 20
const EVENTS_WITH_FIGURES = 14

/** For twice a length, plus 1 if upright. */
function traceText(shape: number): string {
    const step = (shape & 1) === 0 ? GLYPHS[Tile.LevelTrace] : UPRIGHT_STEP
    let text = step
    while (text.length < (shape >> 1) * step.length) text += text
    return text.slice(0, (shape >> 1) * step.length)
}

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

    function update(): boolean {
        const field = play.field
        if (field === undefined || play.phase === Phase.Dealing) return true
        // A terminal that has fallen too far behind gets the whole map again.
        if (field !== shownField || field.eventCount - event > KEPT_EVENTS) {
            shownField = field
            event = field.eventCount
            row = 0
        }
        if (row < HEIGHT) {
            drawRow(field, row++)
            return false
        }
        const events = play.settledEvents - event
        if (events > 0) follow(field)
        if (events > EVENTS_WITH_FIGURES) return false
        drawFigures(field)
        return true
    }

    function drawRow(field: Field, row: number): void {
        const tiles = field.tiles
        let pen = PENS[Tile.Wall]
        let run = at(TOP + row, LEFT)
        for (let tile = row * WIDTH, end = tile + WIDTH; tile < end; tile++) {
            const kind = tiles[tile]
            if (PENS[kind] !== pen) {
                screen.put(HERE, pen, run)
                pen = PENS[kind]
                run = ""
            }
            run += GLYPHS[kind]
        }
        screen.put(HERE, pen, run)
    }

    /** A call costs as much as an event does, so events with the same pen share a `put`. */
    function follow(field: Field): void {
        const events = field.events
        const end = Math.min(play.settledEvents, event + EVENTS_A_SLICE)
        let pen = PENS[Tile.Enemy]
        let run = ""
        for (let i = event; i < end; i++) {
            const packed = events.getAt((i % KEPT_EVENTS) * 2, "u16")
            const tile = packed >> PLACE_SHIFT
            let code = packed & ((1 << PLACE_SHIFT) - 1)
            let glyphs = GLYPHS[code]
            if (PENS[code] !== pen) {
                if (run !== "") screen.put(HERE, pen, run)
                run = ""
                if (code >= TRACE) {
                    glyphs = traceText(code - TRACE)
                    code = Tile.LevelTrace
                }
                pen = PENS[code]
            }
            run += `\x1b[${TOP + Math.idiv(tile, WIDTH)};${LEFT + 2 * (tile % WIDTH)}H${glyphs}`
        }
        screen.put(HERE, pen, run)
        event = end
    }

    function drawFigures(field: Field): void {
        if (play.phase === Phase.EnemiesMoving) return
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
