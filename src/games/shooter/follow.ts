import type { Surface, View } from "../../common/view"
import { Field, HEIGHT, KEPT_EVENTS, PLACE_SHIFT } from "./field"
import { Phase, Shooter } from "./rules"

/**
 * What both views do: draw a new map row by row, then follow its events, and after each whole turn
 * draw the figures. A view that has fallen too far behind gets the whole map again.
 */
export function followField(
    play: Shooter,
    surface: Surface,
    drawRow: (field: Field, row: number) => void,
    drawEvent: (tile: number, code: number) => void,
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
        const { events } = field
        for (; event < settledEvents; event++) {
            // Asking costs as much as half an event.
            if ((event & 3) === 0 && isBusy()) return
            const packed = events.getAt((event % KEPT_EVENTS) * 2, "u16")
            drawEvent(packed >> PLACE_SHIFT, packed & ((1 << PLACE_SHIFT) - 1))
        }
        if (play.phase !== Phase.EnemiesMoving) drawFigures(field)
    }
}
