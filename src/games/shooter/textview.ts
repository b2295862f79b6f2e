import type { View } from "../../common/view"
import type { Hands } from "../../input/device"
import { createReadout } from "../../terminal/readout"
import { at, HERE, Ink, Screen } from "../../terminal/screen"
import {
    GLYPHS,
    LEVEL_TRACE,
    MAP_LEFT,
    MOVE_LENGTH,
    MOVES,
    PENS,
    SIDEBAR,
    UPRIGHT_TRACE,
} from "./drawings.packed"
import { CODE_MASK, Field, PLACE_SHIFT, Tile, TRACE, WIDTH } from "./field"
import { followField } from "./follow"
import { messageOf, Shooter } from "./rules"

const MESSAGE_ROW = 21

function moveTo(tile: number): string {
    return MOVES.slice(MOVE_LENGTH * tile, MOVE_LENGTH * (tile + 1))
}

function traceOf(code: number): string {
    const length = (code - TRACE) >> 1
    return (code & 1) === 0 ? LEVEL_TRACE.slice(0, 2 * length) : UPRIGHT_TRACE.slice(0, 4 * length)
}

export function createTextView(play: Shooter, screen: Screen, best: number, hands: Hands): View {
    const { put } = screen
    const message = createReadout(screen, MESSAGE_ROW, MAP_LEFT)
    const score = createReadout(screen, 3, 8)
    const turns = createReadout(screen, 6, 7)

    function drawRow(field: Field, row: number): void {
        const { tiles } = field
        let pen = PENS[Tile.Wall]
        let run = moveTo(row * WIDTH)
        for (let tile = row * WIDTH, end = tile + WIDTH; tile < end; tile++) {
            const kind = tiles[tile]
            if (PENS[kind] !== pen) {
                put(HERE, pen, run)
                pen = PENS[kind]
                run = ""
            }
            run += GLYPHS[kind]
        }
        put(HERE, pen, run)
    }

    function beginMap(): void {
        put(at(4, 8), Ink.White, `${play.level}`)
        put(at(7, 6), Ink.White, `${play.par}  `)
        put(at(8, 6), Ink.White, `${play.mapNumber} `)
    }

    /** Events with one pen, as the enemies' steps are, make one run. That halves their time. */
    function drawEvents(events: number[], first: number, end: number): void {
        let pen = Ink.None
        let run = ""
        for (let i = first; i < end; i++) {
            const event = events[i]
            const code = event & CODE_MASK
            if (PENS[code] !== pen) {
                if (i > first) put(HERE, pen, run)
                pen = PENS[code]
                run = ""
            }
            run += moveTo(event >> PLACE_SHIFT) + (code < TRACE ? GLYPHS[code] : traceOf(code))
        }
        put(HERE, pen, run)
    }

    function drawTurn(): void {
        score(Ink.White, `${play.score}`)
        turns(Ink.White, `${play.turns}`)
        message(Ink.Yellow, messageOf(play, hands.device))
    }

    screen.paste(SIDEBAR)
    put(at(2, 7), Ink.White, `${best}`)
    return followField(play, screen, hands, { beginMap, drawRow, drawEvents, drawTurn })
}
