import type { Cabinet, Link } from "../cabinet/cabinet"
import type { Screen, View } from "../terminal/screen"
import type { Caption } from "./frame"
import { createPainter, Painter } from "./painter"

export type Scene = (screen: Screen) => View

/** What every terminal should show. Each catches up at its own pace, so a slow one skips frames. */
export interface Display {
    /** Without a scene, the terminal is handed back. */
    scene: Scene | undefined
    colour: boolean
    /** A change is drawn in the run that made it, and not after the runtime's turn. */
    instant: boolean
    lamps: number
    caption: Caption | undefined
    /** Rises with each change of the lamps or the caption. */
    frameChanges: number
    addPainter(link: Link): Painter
    /** Starts every terminal on a fresh screen. */
    show(scene: Scene | undefined): void
    /** Has every terminal draw what has changed. */
    refresh(): void
    ring(): void
    showPanel(lamps: number): void
    showCaption(caption: Caption): void
}

export function createDisplay(cabinet: Cabinet): Display {
    const painters: Painter[] = []
    const display: Display = {
        scene: undefined,
        colour: true,
        instant: false,
        lamps: 0,
        caption: undefined,
        frameChanges: 0,
        addPainter,
        show,
        refresh,
        ring,
        showPanel,
        showCaption,
    }

    function addPainter(link: Link): Painter {
        const painter = createPainter(display, link, cabinet)
        painters.push(painter)
        return painter
    }

    function show(scene: Scene | undefined): void {
        display.scene = scene
        for (let i = painters.length - 1; i >= 0; i--) painters[i].repaint()
    }

    function refresh(): void {
        for (let i = painters.length - 1; i >= 0; i--) painters[i].refresh()
    }

    function ring(): void {
        for (const painter of painters) painter.ring()
    }

    function showPanel(lamps: number): void {
        if (lamps === display.lamps) return
        display.lamps = lamps
        display.frameChanges++
        cabinet.showPanel(lamps)
    }

    function showCaption(caption: Caption): void {
        display.caption = caption
        display.frameChanges++
        refresh()
    }

    return display
}
