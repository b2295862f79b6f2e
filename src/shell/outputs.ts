// The two kinds of thing that a painter paints on.
import type { Link, Tft } from "../cabinet/cabinet"
import { createRecordWriter } from "../stage/records"
import type { Stage } from "../stage/stage"
import { CLEAR, createScreen, RELEASE } from "../terminal/screen"
import type { Display, Scene } from "./display"
import { createPictureFrame, createTextFrame } from "./frame"
import type { Output, Views } from "./painter"
import { Theme } from "./preferences"

/** Characters of drawing that take a Pico 3-4 ms. A hop fits in them. */
const TEXT_STEP = 56
const PICTURE_STEP = 18
/** The VM joins strings quickly only while they are short, and a small heap has few large gaps. */
const LONGEST_JOIN = 96

function pictureViews(
    display: Display,
    stage: Stage,
    picture: Scene["picture"],
): Views | undefined {
    if (picture === undefined) return undefined
    return { scene: picture(stage), frame: createPictureFrame(display, stage) }
}

/** `themeOf` tells the terminal's theme, and `startOver` asks for a repaint. */
export function createTerminalOutput(
    link: Link,
    display: Display,
    themeOf: () => Theme,
    startOver: () => void,
): Output {
    /** What has been drawn: any number of earlier pieces, and the latest. */
    const pieces: string[] = []
    let latest = ""
    let step = TEXT_STEP
    let interrupted = false
    const outbox = { add, isBusy }

    function add(text: string): void {
        if (latest.length + text.length <= LONGEST_JOIN) latest += text
        else {
            pieces.push(latest)
            latest = text
        }
    }

    function isBusy(): boolean {
        interrupted = latest.length >= step || pieces.length > 0
        return interrupted
    }

    async function commit(urgent: boolean): Promise<boolean> {
        const unfinished = interrupted
        const text = latest
        interrupted = false
        latest = ""
        while (pieces.length > 0) await link.send(pieces.shift() as string, false)
        await link.send(text, urgent || !unfinished)
        return unfinished
    }

    function startScene(): Views | undefined {
        const { scene } = display
        const theme = themeOf()
        const picture = theme === Theme.Pictures ? scene?.picture : undefined
        step = picture === undefined ? TEXT_STEP : PICTURE_STEP
        link.startScene(picture !== undefined)
        if (picture !== undefined) return pictureViews(display, createRecordWriter(outbox), picture)
        add(scene === undefined ? RELEASE : CLEAR)
        if (scene === undefined) return undefined
        const screen = createScreen(outbox, theme !== Theme.Plain, startOver)
        return { scene: scene.text(screen), frame: createTextFrame(display, screen) }
    }

    return { commit, isOpen: () => link.open, startScene }
}

/** `standIn` is shown for a scene that has no pictures. */
export function createTftOutput(tft: Tft, display: Display, standIn: Scene): Output {
    return {
        commit: async () => tft.commit(),
        isOpen: () => display.scene !== undefined,
        startScene: () =>
            pictureViews(display, tft.stage, display.scene?.picture ?? standIn.picture),
    }
}
