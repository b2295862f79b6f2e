import type { Scheduler } from "../cabinet/cabinet"
import type { View } from "../common/view"

/** The two views that make up what a screen shows. */
export interface Views {
    readonly scene: View
    /** What the shell puts round it. */
    readonly frame: View
}

/** A terminal or the board's own screen. */
export interface Output {
    /** Passes on what has been drawn. True if a view was told that it is busy, and so has more. */
    commit(urgent: boolean): Promise<boolean>
    isOpen(): boolean
    /** Blanks the screen for the display's scene. */
    startScene(): Views | undefined
}

/** Keeps one output up to date, with a fiber that runs only while there is something to draw. */
export interface Painter {
    /** Draws a key's effect in the caller's own fiber, which is the quickest way, unless it is busy. */
    paintNow(): Promise<void>
    refresh(): void
    repaint(): void
}

export function createPainter(output: Output, scheduler: Scheduler): Painter {
    const { commit } = output
    let views: Views | undefined
    /** Something may have changed since the views were last called. */
    let stale = false
    /** A fiber is drawing or sending, and will look at `stale` when it has done. */
    let busy = false

    async function paintNow(): Promise<void> {
        if (busy || views === undefined) return
        busy = true
        views.scene()
        const unfinished = await commit(true)
        busy = false
        if (unfinished || stale) refresh()
    }

    function refresh(): void {
        stale = true
        if (busy || !output.isOpen()) return
        busy = true
        run.start()
    }

    function repaint(): void {
        views = undefined
        refresh()
    }

    async function run(): Promise<void> {
        for (let unfinished = false; (stale || unfinished) && output.isOpen();) {
            // Whatever asks for a new scene is a long job itself.
            if (unfinished || views === undefined) await scheduler.breathe()
            // What a key or a tick has just changed must not wait for a packet to fill.
            const urgent = stale
            stale = false
            if (views === undefined) views = output.startScene()
            views?.frame()
            views?.scene()
            unfinished = await commit(urgent)
        }
        busy = false
    }

    return { paintNow, refresh, repaint }
}
