import { NEVER } from "../../../common/time"
import type { Shared } from "../shared"
import { CAPACITOR_DRAIN, CAPACITOR_LONGEST, CAPACITOR_SHORTEST } from "../tables"
import { Button, Module, Verdict } from "./module"

/** A terminal reports no release, so Enter holds for this long: enough for the key to repeat. */
const KEY_HOLD_MILLIS = 1000
const GAUGE_MILLIS = 500

/** Needy: it is never solved. `Button.Down` holds its button, and `Button.Up` lets go. */
export interface Capacitor extends Module {
    due: number
    percent: number
    held: boolean
}

export function createCapacitor(shared: Shared): Capacitor {
    let charge = 0
    let updatedAt = NEVER
    let releaseAt = NEVER
    const spread = (CAPACITOR_LONGEST - CAPACITOR_SHORTEST) * 1000
    /** Both in milliseconds of filling. */
    const capacity = CAPACITOR_SHORTEST * 1000 + shared.random.below(spread + 1)
    const capacitor: Capacitor = { due: 0, percent: 0, held: false, prepare, advance, press }

    function prepare(): boolean {
        return true
    }

    function advance(now: number): Verdict {
        const elapsed = Math.max(0, now - updatedAt)
        charge = Math.max(0, charge + (capacitor.held ? -CAPACITOR_DRAIN * elapsed : elapsed))
        updatedAt = now
        capacitor.percent = Math.min(100, Math.idiv(100 * charge, capacity))
        if (now >= releaseAt) {
            capacitor.held = false
            releaseAt = NEVER
        }
        capacitor.due = Math.min(releaseAt, now + Math.min(GAUGE_MILLIS, capacity - charge))
        return charge >= capacity ? Verdict.Explosion : Verdict.Changed
    }

    function press(button: number, now: number): Verdict {
        if (advance(now) === Verdict.Explosion) return Verdict.Explosion
        capacitor.held = button !== Button.Up
        releaseAt = button === Button.Enter ? now + KEY_HOLD_MILLIS : NEVER
        return Verdict.Changed
    }

    return capacitor
}
