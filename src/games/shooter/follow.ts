import type { Surface, View } from "../../common/view"
import type { Hands } from "../../input/device"
import { Field, HEIGHT, KEPT_EVENTS } from "./field"
import { Phase, Shooter } from "./rules"

/** What a view of the shooter can draw. */
export interface Parts {
    /** What stays the same for a whole map. Its rows follow. */
    beginMap(): void
    drawRow(field: Field, row: number): void
    drawEvents(events: number[], first: number, end: number): void
    /** The figures and whatever else changes with a turn or the device, once its events have been drawn. */
    drawTurn(field: Field): void
    /** A shot is no longer seen. */
    endShot?(): void
}

/** A view gets at most so many events at a time. */
const BATCH = 8
const NOT_YET = -1

/**
 * What both views do: draw a new map row by row, and then follow its events and turns. A view that
 * has fallen too far behind gets the whole map again.
 */
export function followField(play: Shooter, surface: Surface, hands: Hands, parts: Parts): View {
    const { isBusy } = surface
    let shown: Field | undefined
    let row = 0
    let event = 0
    let shownTurns = NOT_YET
    let shownDevice = hands.device
    let isShotShown = false
    return () => {
        const { field } = play
        if (field === undefined || play.phase === Phase.Dealing) return
        const { eventCount } = field
        if (field !== shown || eventCount - event > KEPT_EVENTS) {
            shown = field
            event = eventCount
            row = 0
            shownTurns = NOT_YET
            parts.beginMap()
        }
        for (; row < HEIGHT; row++) {
            if (isBusy()) return
            parts.drawRow(field, row)
        }
        while (event < eventCount) {
            if (isBusy()) return
            const first = event % KEPT_EVENTS
            const count = Math.min(BATCH, Math.min(eventCount - event, KEPT_EVENTS - first))
            parts.drawEvents(field.events, first, first + count)
            event += count
        }
        if (play.turns !== shownTurns || hands.device !== shownDevice) parts.drawTurn(field)
        else if (isShotShown && !play.firing && parts.endShot !== undefined) parts.endShot()
        shownTurns = play.turns
        shownDevice = hands.device
        isShotShown = play.firing
    }
}
