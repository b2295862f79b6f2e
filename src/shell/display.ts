import * as ds from "@devicescript/core"
import type { Cabinet, Link } from "../cabinet/cabinet"
import { HERE, Ink, Screen, View } from "../terminal/screen"
import { Caption, Frame } from "./frame"

export type Scene = (screen: Screen) => View

/** Bytes of drawing that take a Pico about 5 ms. */
const SLICE = 90
/** The first slice after a rest is sent at once, as someone is waiting for it. A hop fits in it. */
const FIRST_SLICE = 70
const BELL = "\x07"
const SCENERY_DONE = -1

/** What every terminal should show. Each catches up at its own pace, so a slow one skips frames. */
export class Display {
    /** Without a scene, the terminal is handed back. */
    scene: Scene | undefined
    colour = true
    lamps = 0
    caption: Caption | undefined
    /** Rises with each change of the lamps or the caption. */
    frameChanges = 0
    private readonly painters: Painter[] = []

    constructor(private readonly cabinet: Cabinet) {}

    addPainter(link: Link): Painter {
        const painter = new Painter(this, link, this.cabinet)
        this.painters.push(painter)
        return painter
    }

    /** Starts every terminal on a fresh screen. */
    show(scene: Scene | undefined): void {
        this.scene = scene
        for (const painter of this.painters) painter.repaint()
    }

    /** Has every terminal draw what has changed. */
    refresh(): void {
        const painters = this.painters
        for (let i = painters.length - 1; i >= 0; i--) painters[i].refresh()
    }

    ring(): void {
        for (const painter of this.painters) painter.ring()
    }

    showPanel(lamps: number): void {
        if (lamps === this.lamps) return
        this.lamps = lamps
        this.frameChanges++
        this.cabinet.showPanel(lamps)
    }

    showCaption(caption: Caption): void {
        this.caption = caption
        this.frameChanges++
    }
}

/** Keeps one terminal up to date, in a fiber of its own. */
export class Painter {
    private readonly screen = new Screen()
    private readonly fiber: ds.Fiber
    private view: View | undefined
    private frame: Frame | undefined
    private piece = SCENERY_DONE
    private stale = false
    private resting = false
    private frameChanges = 0
    private fresh = false
    private ringing = false

    constructor(
        private readonly display: Display,
        private readonly link: Link,
        private readonly cabinet: Cabinet,
    ) {
        this.fiber = this.run.start()
    }

    repaint(): void {
        this.fresh = true
        this.view = undefined
        this.refresh()
    }

    refresh(): void {
        if (this.stale || !this.link.open) return
        this.stale = true
        if (this.resting) this.fiber.resume(undefined)
    }

    ring(): void {
        this.ringing = this.link.open
        this.frameChanges = -1
        this.refresh()
    }

    private async run(): Promise<void> {
        const screen = this.screen
        const link = this.link
        while (true) {
            this.resting = true
            if (!this.stale) await ds.suspend()
            this.resting = false
            // Whatever asked for a new scene has had its slice of time.
            if (this.fresh) await this.cabinet.breathe()
            screen.busyAt = FIRST_SLICE
            let least = 1
            while (true) {
                this.stale = false
                const done = this.draw()
                let length = screen.unsent.length
                if (done) least = 1
                while (length >= least) {
                    const sent = await link.write(screen.unsent, length)
                    length -= sent
                    screen.unsent = length === 0 ? "" : screen.unsent.slice(sent)
                }
                if (done) break
                await this.cabinet.breathe()
                screen.busyAt = length + SLICE
                least = link.burst
            }
        }
    }

    /** Draws one slice, and tells whether that was the last. */
    private draw(): boolean {
        if (this.fresh) this.startScene()
        const { view, screen, display } = this
        if (view === undefined) return true
        // On a new screen the frame goes first, so that a pause shows at once.
        if (this.piece === SCENERY_DONE) view.update()
        if (this.frameChanges !== display.frameChanges) {
            if (this.frame?.update(display.lamps, display.caption) === false) return false
            this.frameChanges = display.frameChanges
            if (this.ringing) screen.put(HERE, Ink.None, BELL)
            this.ringing = false
            if (this.piece !== SCENERY_DONE) return false
        }
        if (this.piece === SCENERY_DONE) return !screen.isBusy()
        this.piece = view.scenery(this.piece) ? this.piece + 1 : SCENERY_DONE
        return false
    }

    private startScene(): void {
        const scene = this.display.scene
        this.fresh = false
        if (scene === undefined) {
            this.screen.release()
            return
        }
        this.screen.clear(this.display.colour)
        this.view = scene(this.screen)
        this.frame = new Frame(this.screen)
        this.frameChanges = -1
        this.piece = 0
    }
}
