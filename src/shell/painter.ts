import type { View } from "../common/view"
import { allowWork, wasInterrupted } from "../loop/budget"
import type { Loop } from "../loop/loop"
import { Priority, STEP_WORK } from "../loop/tuning"

/** The two views that make up what a screen shows. */
export interface Views {
    readonly scene: View
    /** What the shell puts round it. */
    readonly frame: View
}

/** A terminal or the board's own screen. */
export interface Output {
    /**
     * Passes on what has been drawn. Unless `flush`, it may hold some back for the next step.
     * True if it must be called again before more is drawn.
     */
    readonly send: (flush: boolean) => Promise<boolean>
    /** The same for the player's move. */
    readonly sendMove: (flush: boolean) => Promise<boolean>
    /** From when `send` need not wait. */
    readonly readyAt: (() => number) | undefined
    /** How many pieces of drawing go with the player's move. */
    readonly workForMove: () => number
    readonly priority: Priority
    /** The painter must be told to `repaint` whenever this changes. */
    isOpen(): boolean
    /** Blanks the screen for the display's scene. */
    startScene(): Views | undefined
}

/** Keeps one output up to date, in short steps. */
export interface Painter {
    /** Draws a key's effect in the caller's own fiber, which is the quickest way. Call `refresh` soon after. */
    paintNow(): Promise<void>
    refresh(): void
    repaint(): void
}

export function createPainter(output: Output, loop: Loop): Painter {
    const wake = loop.job(output.priority, step, output.readyAt)
    let isOpen = false
    let views: Views | undefined
    let needsScene = false
    /** Something may have changed since the views were last called. */
    let isStale = false
    /** A view was interrupted, and has more to draw. */
    let isUnfinished = false
    /** The output has not yet passed on all that it should. */
    let isBehind = false
    let flush = false

    async function paintNow(): Promise<void> {
        if (views === undefined) return
        // If more is waiting to be drawn, the points can go with that.
        allowWork(isStale ? 1 : output.workForMove())
        views.scene(true)
        flush = true
        isBehind = await output.sendMove(true)
    }

    function refresh(): void {
        isStale = true
        if (isOpen) wake()
    }

    function repaint(): void {
        views = undefined
        needsScene = true
        isOpen = output.isOpen()
        refresh()
    }

    function draw(): void {
        const mayHaveChanged = isStale
        allowWork(STEP_WORK)
        isStale = false
        if (needsScene) {
            needsScene = false
            views = output.startScene()
            isUnfinished = views !== undefined
            flush = !isUnfinished
        } else if (views !== undefined) {
            // The scene may ask to start over, which takes the views away.
            const { scene, frame } = views
            scene(mayHaveChanged)
            frame(mayHaveChanged)
            isUnfinished = wasInterrupted()
            // What a key or a tick has just changed must not wait for a packet to fill.
            flush = mayHaveChanged || !isUnfinished
        }
    }

    async function step(): Promise<boolean> {
        if (!isOpen) return false
        if (!isBehind) draw()
        isBehind = await output.send(flush)
        return isBehind || isStale || isUnfinished
    }

    return { paintNow, refresh, repaint }
}
