/**
 * Draws whatever has changed since it was last called, and remembers what it has drawn.
 * It may draw any amount. To keep keys prompt on a board, a view with much to draw asks `isBusy()`
 * now and then, and returns if so: it is then called again as soon as others have had a turn.
 * `mayHaveChanged` is false if that is the only reason for the call.
 */
export type View = (mayHaveChanged: boolean) => void

/** What a view draws on: a `Screen` or a `Stage`. */
export interface Surface {
    /** `work` counts what the view has done besides drawing, in pieces of under a millisecond on a Pico. */
    isBusy(work?: number): boolean
}

/** Takes the text that a screen or a stage makes of a view's drawing. */
export interface TextSink extends Surface {
    add(text: string): void
}
