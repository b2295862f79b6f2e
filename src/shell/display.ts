import * as ds from "@devicescript/core"
import type { Cabinet, Link } from "../cabinet/cabinet"
import { Screen, View } from "../terminal/screen"
import { Caption, Frame } from "./frame"

export type Scene = (screen: Screen) => View

/** The first slice after a rest is short and is sent at once: someone is waiting for it. */
const FIRST_STROKES = 12
/** About 6 ms of drawing on a Pico. */
const STROKES = 20
const SCENERY_DONE = -1

/** What every terminal should show. Each catches up at its own pace, so a slow one skips frames. */
export class Display {
    /** Without a scene, the terminal is handed back. */
    scene: Scene | undefined
    colour = true
    lamps = 0
    caption: Caption | undefined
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
        for (const painter of this.painters) painter.refresh()
    }

    showPanel(lamps: number): void {
        if (lamps === this.lamps) return
        this.lamps = lamps
        this.cabinet.showPanel(lamps)
    }
}

/** Keeps one terminal up to date, in a fiber of its own. */
export class Painter {
    private readonly screen: Screen
    private readonly fiber: ds.Fiber
    private view: View | undefined
    private frame: Frame | undefined
    private piece = SCENERY_DONE
    private stale = false
    private fresh = false

    constructor(
        private readonly display: Display,
        private readonly link: Link,
        private readonly cabinet: Cabinet,
    ) {
        this.screen = new Screen(link.burst)
        this.fiber = this.run.start()
    }

    repaint(): void {
        this.fresh = true
        this.view = undefined
        this.refresh()
    }

    refresh(): void {
        if (this.stale || !this.link.isOpen()) return
        this.stale = true
        if (this.fiber.suspended) this.fiber.resume(undefined)
    }

    private async run(): Promise<void> {
        const screen = this.screen
        const link = this.link
        while (true) {
            if (!this.stale) await ds.suspend()
            screen.strokesLeft = FIRST_STROKES
            let least = 1
            while (true) {
                this.stale = false
                this.draw()
                const more = screen.isBusy()
                if (!more) least = 1
                while (screen.length >= least) {
                    screen.drop(await link.write(screen.bytes, screen.length))
                }
                if (!more) break
                await this.cabinet.breathe()
                screen.strokesLeft = STROKES
                least = link.burst
            }
        }
    }

    private draw(): void {
        if (this.fresh) this.startScene()
        const view = this.view
        if (view === undefined) return
        while (this.piece !== SCENERY_DONE) {
            this.frame?.update(this.display.lamps, this.display.caption)
            if (this.screen.isBusy()) return
            this.piece = view.scenery(this.piece) ? this.piece + 1 : SCENERY_DONE
        }
        view.update()
        this.frame?.update(this.display.lamps, this.display.caption)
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
        this.piece = 0
    }
}
