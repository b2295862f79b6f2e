import { Key } from "../../terminal/keys"
import { clockText } from "../../terminal/readout"
import { at, Ink, Screen } from "../../terminal/screen"
import type { SetUp } from "../game"
import { Flags, MOST_STEPS, MOST_STRIKES, TIME_STEP } from "./flags"

const LABELS = ["time           ", "strikes allowed", "merciful       ", "tick-tock      "]

/** Sets the bomb's flags on the title screen, where the board has no switches for them. */
export class BombSetUp implements SetUp {
    readonly flags = new Flags()
    changes = 0
    private line = 0

    key(key: number): boolean {
        if (key === Key.Down || key === Key.Tab) this.line = (this.line + 1) % LABELS.length
        else if (key === Key.Up) this.line = (this.line + LABELS.length - 1) % LABELS.length
        else if (key === Key.Right || key === Key.Enter) this.adjust(1)
        else if (key === Key.Left) this.adjust(-1)
        else return false
        this.changes++
        return true
    }

    draw(screen: Screen, row: number, column: number): void {
        const { seconds, strikesAllowed, merciful, tickTock } = this.flags
        const values = [
            clockText(seconds),
            `${strikesAllowed}`,
            merciful ? "yes" : "no",
            tickTock ? "on" : "off",
        ]
        for (let i = 0; i < LABELS.length; i++) {
            const here = i === this.line
            screen.put(
                at(row + i, column),
                here ? Ink.Yellow : Ink.Cyan,
                `${here ? ">" : " "} ${LABELS[i]} < ${values[i]} > `,
            )
        }
    }

    private adjust(step: number): void {
        const flags = this.flags
        if (this.line === 0)
            flags.seconds = Math.constrain(
                flags.seconds + step * TIME_STEP,
                TIME_STEP,
                MOST_STEPS * TIME_STEP,
            )
        else if (this.line === 1)
            flags.strikesAllowed = Math.constrain(flags.strikesAllowed + step, 0, MOST_STRIKES)
        else if (this.line === 2) flags.merciful = !flags.merciful
        else flags.tickTock = !flags.tickTock
    }
}
