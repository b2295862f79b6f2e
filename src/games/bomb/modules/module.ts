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

/** One puzzle of the bomb. Once it is solved, it gets no more calls. */
export interface Module {
    /** When to call `advance`. In a module where nothing happens by itself, it is `NEVER`. */
    readonly due: number
    /** Makes a little more of the puzzle. True once it is ready. */
    prepare(): boolean
    advance?(now: number): Verdict
    press(button: number, now: number): Verdict
    /** Called after a strike that the bomb has survived. */
    startOver?(): void
}
