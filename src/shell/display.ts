import type { View } from "../common/view"
import type { Look } from "../games/game"
import type { Stage } from "../stage/stage"
import type { Screen } from "../terminal/screen"
import type { Painter } from "./painter"

/** Something to show, as text or as pictures. Only what `looks` has may be asked for. */
export interface Scene {
    readonly looks: Look
    text(screen: Screen): View
    picture(stage: Stage): View
}

/** The shell's words around a scene. */
export interface Caption {
    /** Such as PAUSED. It may be empty. */
    readonly banner: string
    /** The footer: the keys on offer, in two lines of up to `FOOTER_LINE` characters. */
    readonly keys: string
    readonly moreKeys: string
    /** A picture is better without the footer just now. */
    readonly stepsAside: boolean
}

export const FOOTER_LINE = 38
export const FOOTER_GAP = "   "

/** What every terminal and screen should show. Each catches up at its own pace, so a slow one skips frames. */
export interface Display {
    add(painter: Painter): void
    /** Without a scene, a terminal is handed back. */
    scene: Scene | undefined
    caption: Caption
    /** The panel: see `panelLamps`. */
    lamps: number
    /** Counts the times that terminals are to ring their bells. */
    bells: number
    /** Has every painter draw what has changed. */
    refresh(): void
    /** Starts every painter on a fresh screen. */
    show(scene: Scene | undefined): void
}

export function createDisplay(): Display {
    const painters: Painter[] = []
    const caption = { banner: "", keys: "", moreKeys: "", stepsAside: false }
    const display: Display = {
        refresh,
        caption,
        lamps: 0,
        bells: 0,
        scene: undefined,
        add: painter => painters.push(painter),
        show,
    }

    function refresh(): void {
        for (const painter of painters) painter.refresh()
    }

    function show(scene: Scene | undefined): void {
        display.scene = scene
        for (const painter of painters) painter.repaint()
    }

    return display
}
