// The two kinds of thing that a painter paints on.
import type { Link, Tft } from "../cabinet/cabinet"
import { HelloFlag } from "../cabinet/protocol"
import { Look } from "../games/game"
import { isBusy, wasInterrupted } from "../loop/budget"
import { Priority } from "../loop/tuning"
import { createRecordWriter, RecordType } from "../stage/records"
import type { Stage } from "../stage/stage"
import { BELL, CLEAR, createScreen, RELEASE } from "../terminal/screen"
import type { Display, Scene } from "./display"
import { createPictureFrame, createTextFrame } from "./frame"
import { noteScene } from "./page"
import type { Output, Views } from "./painter"
import { Theme } from "./preferences"

/** What the terminal at a link's far end can show. */
export function looksOfLink({ options }: Link): Look {
    const flags = options?.flags ?? 0
    if ((flags & HelloFlag.Pictures) === 0) return Look.Text
    return Look.Text | ((flags & HelloFlag.Large) === 0 ? Look.Small : Look.Large)
}

/** The scene, or a note in its place on a screen that has none of its looks. */
function sceneFor(looks: Look, scene: Scene): Scene {
    return (scene.looks & looks) === 0 ? noteScene("This game needs another screen") : scene
}

function pictureViews(display: Display, stage: Stage, scene: Scene): Views {
    return { scene: scene.picture(stage), frame: createPictureFrame(display, stage) }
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
    const sink = { add, isBusy: isBusy }
    let rungBells = 0

    function textViews(scene: Scene, hasColour: boolean): Views {
        const screen = createScreen(sink, hasColour, startOver)
        return { scene: scene.text(screen), frame: createTextFrame(display, screen) }
    }

    function withBell({ scene, frame }: Views, bell: string): Views {
        return {
            scene,
            frame: mayHaveChanged => {
                if (display.bells !== rungBells) add(bell)
                skipBells()
                frame(mayHaveChanged)
            },
        }
    }

    function startScene(): Views | undefined {
        const theme = themeOf()
        const looks = looksOfLink(link)
        const scene = display.scene === undefined ? undefined : sceneFor(looks, display.scene)
        const shared = looks & (scene?.looks ?? 0)
        const inPictures =
            shared > Look.Text && (theme === Theme.Pictures || (shared & Look.Text) === 0)
        link.startScene(inPictures)
        if (inPictures) {
            const views = pictureViews(display, createRecordWriter(sink), scene as Scene)
            return withBell(views, String.fromCharCode(RecordType.Bell))
        }
        add(scene === undefined ? RELEASE : CLEAR)
        return scene === undefined
            ? undefined
            : withBell(textViews(scene, theme !== Theme.Plain), BELL)
    }

    function skipBells(): void {
        rungBells = display.bells
    }

    const isOpen = (): boolean => link.open
    return { send, sendMove: send, readyAt, workForMove, priority, isOpen, startScene, skipBells }
}

export function createTftOutput(tft: Tft, display: Display): Output {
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
        startScene: () =>
            display.scene === undefined
                ? undefined
                : pictureViews(display, tft.stage, sceneFor(Look.Large, display.scene)),
    }
}
