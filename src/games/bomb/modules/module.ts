import { NEVER } from "../../play"
import type { Random } from "../../random"

export enum Verdict {
    Nothing,
    Changed,
    Solved,
    Strike,
    Explosion,
}

/** The buttons of a module that is steered rather than numbered. */
export enum Button {
    Up,
    Down,
    Right,
    Left,
    Enter,
}

/** What a module may know of its bomb. */
export interface Casing {
    readonly random: Random
    readonly serialIsOdd: boolean
    readonly serialHasVowel: boolean
    readonly strikes: number
}

/** One puzzle of the bomb. Once it is solved, it gets no more calls. */
export interface Module {
    /** When to call `advance`, or `NEVER`. */
    readonly due: number
    /** Makes a little more of the puzzle. True once it is ready. */
    prepare(): boolean
    advance(now: number): Verdict
    press(button: number, now: number): Verdict
}

/** A module in which nothing happens by itself. */
export abstract class StillModule {
    readonly due = NEVER

    advance(): Verdict {
        return Verdict.Nothing
    }
}
