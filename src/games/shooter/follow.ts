import type { Surface, View } from "../../common/view"
import { Field, HEIGHT, KEPT_EVENTS } from "./field"
import { Phase, Shooter } from "./rules"

/** A view gets at most so many events at a time. */
const BATCH = 8

/**
 * What both views do: draw a new map row by row, then follow its events, and after each whole turn
 * draw the figures. A view that has fallen too far behind gets the whole map again.
 */
export function followField(
    play: Shooter,
    surface: Surface,
    drawRow: (field: Field, row: number) => void,
    drawEvents: (events: number[], first: number, end: number) => void,
    drawFigures: (field: Field) => void,
): View {
    const { isBusy } = surface
    let shown: Field | undefined
    let row = 0
    let event = 0
    return () => {
        const { field, settledEvents } = play
        if (field === undefined || play.phase === Phase.Dealing) return
        if (field !== shown || field.eventCount - event > KEPT_EVENTS) {
            shown = field
            event = field.eventCount
            row = 0
        }
        for (; row < HEIGHT; row++) {
            if (isBusy()) return
            drawRow(field, row)
        }
        while (event < settledEvents) {
            if (isBusy()) return
            const first = event % KEPT_EVENTS
            const count = Math.min(BATCH, Math.min(settledEvents - event, KEPT_EVENTS - first))
            drawEvents(field.events, first, first + count)
            event += count
        }
        if (play.phase !== Phase.EnemiesMoving) drawFigures(field)
    }
}
