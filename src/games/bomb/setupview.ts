import { Key } from "../../terminal/keys"
import { clockText } from "../../terminal/readout"
import { at, Ink, Screen } from "../../terminal/screen"
import type { SetUp } from "../game"
import { defaultFlags, Flags, MOST_STEPS, MOST_STRIKES, TIME_STEP } from "./flags"

const LINES = 4

/** Sets the bomb's flags on the title screen, where the board has no switches for them. */
export interface BombSetUp extends SetUp {
    readonly flags: Flags
    changes: number
}

export function createBombSetUp(): BombSetUp {
    const flags = defaultFlags()
    let line = 0
    const setUp: BombSetUp = { flags, changes: 0, key, draw }

    function key(key: number): boolean {
        if (key === Key.Down || key === Key.Tab) line = (line + 1) % LINES
        else if (key === Key.Up) line = (line + LINES - 1) % LINES
        else if (key === Key.Right || key === Key.Enter) adjust(1)
        else if (key === Key.Left) adjust(-1)
        else return false
        setUp.changes++
        return true
    }

    function draw(screen: Screen, row: number, column: number): void {
        const { seconds, strikesAllowed, merciful, tickTock } = flags
        const labels = ["time           ", "strikes allowed", "merciful       ", "tick-tock      "]
        const values = [
            clockText(seconds),
            `${strikesAllowed}`,
            merciful ? "yes" : "no",
            tickTock ? "on" : "off",
        ]
        for (let i = 0; i < LINES; i++) {
            const here = i === line
            screen.put(
                at(row + i, column),
                here ? Ink.Yellow : Ink.Cyan,
                `${here ? ">" : " "} ${labels[i]} < ${values[i]} > `,
            )
        }
    }

    function adjust(step: number): void {
        if (line === 0)
            flags.seconds = Math.constrain(
                flags.seconds + step * TIME_STEP,
                TIME_STEP,
                MOST_STEPS * TIME_STEP,
            )
        else if (line === 1)
            flags.strikesAllowed = Math.constrain(flags.strikesAllowed + step, 0, MOST_STRIKES)
        else if (line === 2) flags.merciful = !flags.merciful
        else flags.tickTock = !flags.tickTock
    }

    return setUp
}
