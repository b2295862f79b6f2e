// The two kinds of thing that a painter paints on.
import type { Link, Tft } from "../cabinet/cabinet"
import { isBusy, wasInterrupted } from "../loop/budget"
import { Priority } from "../loop/tuning"
import { createRecordWriter } from "../stage/records"
import type { Stage } from "../stage/stage"
import { BELL, CLEAR, createScreen, RELEASE } from "../terminal/screen"
import type { Display, Scene } from "./display"
import { createPictureFrame, createTextFrame } from "./frame"
import type { Output, Views } from "./painter"
import { Theme } from "./preferences"

function pictureViews(
    display: Display,
    stage: Stage,
    picture: NonNullable<Scene["picture"]>,
): Views {
    return { scene: picture(stage), frame: createPictureFrame(display, stage) }
}

export interface TerminalOutput extends Output {
    /** A terminal that has just come must not hear the bells that it has missed. */
    skipBells(): void
}

/** `themeOf` tells the terminal's theme, and `startOver` asks for a repaint. */
export function createTerminalOutput(
    link: Link,
    display: Display,
    themeOf: () => Theme,
    startOver: () => void,
): TerminalOutput {
    const { add, send, readyAt, workForMove, priority } = link
    const outbox = { add, isBusy: isBusy }
    let rungBells = 0

    function textViews(scene: Scene, hasColour: boolean): Views {
        const screen = createScreen(outbox, hasColour, startOver)
        const view = scene.text(screen)
        const frame = createTextFrame(display, screen)
        return {
            scene: view,
            frame: mayHaveChanged => {
                if (display.bells !== rungBells) add(BELL)
                skipBells()
                frame(mayHaveChanged)
            },
        }
    }

    function startScene(): Views | undefined {
        const { scene } = display
        const theme = themeOf()
        const picture = theme === Theme.Pictures ? scene?.picture : undefined
        link.startScene(picture !== undefined)
        if (picture !== undefined) return pictureViews(display, createRecordWriter(outbox), picture)
        add(scene === undefined ? RELEASE : CLEAR)
        return scene === undefined ? undefined : textViews(scene, theme !== Theme.Plain)
    }

    function skipBells(): void {
        rungBells = display.bells
    }

    const isOpen = (): boolean => link.open
    return { send, sendMove: send, readyAt, workForMove, priority, isOpen, startScene, skipBells }
}

/** `standIn` is shown for a scene that has no pictures. */
export function createTftOutput(tft: Tft, display: Display, standIn: Scene): Output {
    return {
        send: async flush => {
            tft.paint(flush && !wasInterrupted())
            return false
        },
        sendMove: async () => {
            tft.paintMove()
            return false
        },
        readyAt: undefined,
        workForMove: () => 1,
        priority: Priority.Screen,
        isOpen: () => display.scene !== undefined,
        startScene: () => {
            const picture = display.scene?.picture ?? standIn.picture
            return picture === undefined ? undefined : pictureViews(display, tft.stage, picture)
        },
    }
}
