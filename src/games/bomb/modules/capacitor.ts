import { NEVER } from "../../play"
import { CAPACITOR_DRAIN, CAPACITOR_LONGEST, CAPACITOR_SHORTEST } from "../tables"
import { Button, Casing, Module, Verdict } from "./module"

/** A terminal reports no release, so Enter holds for this long: enough for the key to repeat. */
const KEY_HOLD_MILLIS = 1000
const GAUGE_MILLIS = 500

/** Needy: it is never solved. `Button.Down` holds its button, and `Button.Up` lets go. */
export class Capacitor implements Module {
    due = 0
    percent = 0
    held = false
    /** Both in milliseconds of filling. */
    private readonly capacity: number
    private charge = 0
    private updatedAt = NEVER
    private releaseAt = NEVER

    constructor(casing: Casing) {
        const spread = (CAPACITOR_LONGEST - CAPACITOR_SHORTEST) * 1000
        this.capacity = CAPACITOR_SHORTEST * 1000 + casing.random.below(spread + 1)
    }

    prepare(): boolean {
        return true
    }

    advance(now: number): Verdict {
        const elapsed = Math.max(0, now - this.updatedAt)
        this.charge = Math.max(0, this.charge + (this.held ? -CAPACITOR_DRAIN * elapsed : elapsed))
        this.updatedAt = now
        this.percent = Math.min(100, Math.idiv(100 * this.charge, this.capacity))
        if (now >= this.releaseAt) {
            this.held = false
            this.releaseAt = NEVER
        }
        this.due = Math.min(
            this.releaseAt,
            now + Math.min(GAUGE_MILLIS, this.capacity - this.charge),
        )
        return this.charge >= this.capacity ? Verdict.Explosion : Verdict.Changed
    }

    press(button: number, now: number): Verdict {
        if (this.advance(now) === Verdict.Explosion) return Verdict.Explosion
        this.held = button !== Button.Up
        this.releaseAt = button === Button.Enter ? now + KEY_HOLD_MILLIS : NEVER
        return Verdict.Changed
    }
}
