// The work that the view which is drawing may yet do in this step. It is counted, as the clock
// stands still while a fiber runs.

let allowed = 0
let workLeft = 0
let isInterrupted = false

export function allowWork(work: number): void {
    allowed = work
    workLeft = work
    isInterrupted = false
}

export function countWork(work: number): void {
    workLeft -= work
}

/** What a view asks: see `Surface`. */
export function isBusy(work?: number): boolean {
    // A step that has done nothing yet may take on any work, or that would never be done.
    const isFresh = workLeft === allowed
    if (work !== undefined) workLeft -= work
    isInterrupted = workLeft <= 0 && !isFresh
    return isInterrupted
}

/** Whether the view was told to stop, and so has more to draw. */
export function wasInterrupted(): boolean {
    return isInterrupted
}
