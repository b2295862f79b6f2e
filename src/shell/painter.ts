import * as ds from "@devicescript/core"
import type { Cabinet, Link } from "../cabinet/cabinet"
import { CAPACITY, createScreen, HERE, Ink, View } from "../terminal/screen"
import type { Display } from "./display"
import { createFrame, Frame } from "./frame"

/** Bytes of drawing that take a Pico about 5 ms. */
const SLICE = 90
/** The first slice after a change is sent at once, as someone is waiting for it. A hop fits in it. */
const FIRST_SLICE = 70
/** Whatever asks for a new scene is a long job, and wakes other fibers too. */
const SCENE_DELAY_MILLIS = 4
const BELL = "\x07"
const SCENERY_DONE = -1

/** Keeps one terminal up to date, in a fiber of its own. */
export interface Painter {
    repaint(): void
    refresh(): void
    ring(): void
}

export function createPainter(display: Display, link: Link, cabinet: Cabinet): Painter {
    const screen = createScreen()
    let view: View | undefined
    let frame: Frame | undefined
    let piece = SCENERY_DONE
    let stale = false
    let resting = false
    let frameChanges = 0
    let fresh = false
    let ringing = false
    const fiber = run.start()

    function repaint(): void {
        fresh = true
        view = undefined
        refresh()
    }

    function refresh(): void {
        if (stale || !link.open) return
        stale = true
        if (resting && fiber.suspended) fiber.resume(true)
    }

    function ring(): void {
        ringing = link.open
        frameChanges = -1
        refresh()
    }

    async function run(): Promise<void> {
        let done = true
        while (true) {
            resting = true
            if (done && !stale) await ds.suspend()
            else if (!done && display.instant) await cabinet.breathe()
            resting = false
            if (fresh) await cabinet.sleep(SCENE_DELAY_MILLIS)
            else if (!display.instant) await cabinet.breathe()
            // What a key or a tick has just changed must not wait for a packet to fill.
            const urgent = stale
            stale = false
            screen.startSlice(urgent ? FIRST_SLICE : SLICE)
            done = draw()
            const length = screen.drawn()
            // Should a slice overflow, its end is lost, and only a repaint can mend that.
            if (length > CAPACITY) repaint()
            else await link.write(screen.bytes, length, urgent || done)
        }
    }

    /** Draws one slice, and tells whether that was the last. */
    function draw(): boolean {
        if (fresh) startScene()
        if (view === undefined) return true
        // On a new screen the frame goes first, so that a pause shows at once.
        if (piece === SCENERY_DONE && !view.update()) return false
        if (frameChanges !== display.frameChanges) {
            if (frame?.update(display.lamps, display.caption) === false) return false
            frameChanges = display.frameChanges
            if (ringing) screen.put(HERE, Ink.None, BELL)
            ringing = false
            if (piece !== SCENERY_DONE) return false
        }
        if (piece === SCENERY_DONE) return true
        piece = view.scenery(piece) ? piece + 1 : SCENERY_DONE
        return false
    }

    function startScene(): void {
        const scene = display.scene
        fresh = false
        if (scene === undefined) {
            screen.release()
            return
        }
        screen.clear(display.colour)
        view = scene(screen)
        frame = createFrame(screen)
        frameChanges = -1
        piece = 0
    }

    return { repaint, refresh, ring }
}
