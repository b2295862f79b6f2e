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
    /** Makes the next step a short one: no more than the player's own move. */
    hurry(): void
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

export function createPainter(output: Output, scheduler: Scheduler): Painter {
    const { commit, hurry } = output
    const { later } = scheduler
    let views: Views | undefined
    let isOpen = false
    /** Something may have changed since the views were last called. */
    let stale = false
    let isQueued = false
    /** Until a step has been passed on, nothing more is drawn but one move of the player's. */
    let sending = false
    let isMoveUnsent = false

    async function paintNow(): Promise<void> {
        if (views === undefined || isMoveUnsent) return
        hurry()
        views.scene(true)
        isMoveUnsent = sending
        if (sending) return
        sending = true
        await commit(true)
        // Whatever this leaves undrawn is found by the caller's `refresh`.
        await finishSending(false)
    }

    function refresh(): void {
        stale = true
        if (isOpen) queue()
    }

    function repaint(): void {
        views = undefined
        isOpen = output.isOpen()
        refresh()
    }

    function queue(): void {
        if (isQueued || sending) return
        isQueued = true
        later(step)
    }

    function step(): void {
        isQueued = false
        if (sending || !isOpen) return
        // What a key or a tick has just changed must not wait for a packet to fill.
        const urgent = stale && views !== undefined
        sending = true
        stale = false
        if (views === undefined) views = output.startScene()
        else {
            // The scene may ask to start over, which takes the views away.
            const { scene, frame } = views
            scene(urgent)
            frame(urgent)
        }
        send.start(urgent)
    }

    async function send(urgent: boolean): Promise<void> {
        await finishSending(await commit(urgent))
    }

    /** `unfinished` tells that a view was interrupted, and has more to draw. */
    async function finishSending(unfinished: boolean): Promise<void> {
        if (isMoveUnsent) await commit(true)
        sending = isMoveUnsent = false
        if (stale || unfinished) queue()
    }

    return { paintNow, refresh, repaint }
}
