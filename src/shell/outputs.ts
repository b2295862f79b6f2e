// The two kinds of thing that a painter paints on.
import type { Link, Tft } from "../cabinet/cabinet"
import { createRecordWriter } from "../stage/records"
import type { Stage } from "../stage/stage"
import { BELL, CLEAR, createScreen, RELEASE } from "../terminal/screen"
import type { Display, Scene } from "./display"
import { createPictureFrame, createTextFrame } from "./frame"
import type { Output, Views } from "./painter"
import { Theme } from "./preferences"

/** A step's work is counted in pieces of drawing, each about 0.5 ms on a Pico. */
const STEP_WORK = 7
/** A move and its points. */
const HOP_WORK = 3
/** A long piece counts once more for each 2^5 characters. */
const LONG_SHIFT = 5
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
    /** What has been drawn: any number of earlier pieces, and the latest. */
    const pieces: string[] = []
    let latest = ""
    let workLeft = STEP_WORK
    let interrupted = false
    let isText = false
    let shownBells = 0
    const { send, hasRoom } = link
    const outbox = { add, isBusy }

    function add(text: string): void {
        const { length } = text
        workLeft -= 1 + (length >> LONG_SHIFT)
        if (latest.length + length <= LONGEST_JOIN) latest += text
        else {
            pieces.push(latest)
            latest = text
        }
    }

    function isBusy(work?: number): boolean {
        if (work !== undefined) workLeft -= work
        return (interrupted = workLeft <= 0)
    }

    async function commit(urgent: boolean): Promise<boolean> {
        const unfinished = interrupted
        interrupted = false
        if (display.bells !== shownBells) {
            if (isText) add(BELL)
            skipBells()
        }
        while (pieces.length > 0) await send(pieces.shift() as string, false)
        const text = latest
        latest = ""
        workLeft = STEP_WORK
        await send(text, urgent || !unfinished)
        return unfinished
    }

    /** The move goes alone if a second packet is to spare for its points. */
    function hurry(): void {
        workLeft = hasRoom === undefined || hasRoom() ? 1 : HOP_WORK
    }

    function skipBells(): void {
        shownBells = display.bells
    }

    function startScene(): Views | undefined {
        const { scene } = display
        const theme = themeOf()
        const picture = theme === Theme.Pictures ? scene?.picture : undefined
        // The scene's first step is yet to come, and can share a packet with this.
        interrupted = scene !== undefined
        isText = picture === undefined
        link.startScene(!isText)
        if (picture !== undefined) return pictureViews(display, createRecordWriter(outbox), picture)
        add(scene === undefined ? RELEASE : CLEAR)
        if (scene === undefined) return undefined
        const screen = createScreen(outbox, theme !== Theme.Plain, startOver)
        return { scene: scene.text(screen), frame: createTextFrame(display, screen) }
    }

    return { commit, hurry, isOpen: () => link.open, startScene, skipBells }
}

/** `standIn` is shown for a scene that has no pictures. */
export function createTftOutput(tft: Tft, display: Display, standIn: Scene): Output {
    return {
        commit: async () => tft.commit(),
        hurry: tft.hurry,
        isOpen: () => display.scene !== undefined,
        startScene: () =>
            pictureViews(display, tft.stage, display.scene?.picture ?? standIn.picture),
    }
}
