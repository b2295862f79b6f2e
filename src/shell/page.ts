// The shell's own screens. Each is described once, as a page, and shown as text or as pictures.
import { blanks } from "../common/text"
import type { Surface, View } from "../common/view"
import { NO_PICTURE, Path, ShellField, Stage } from "../stage/stage"
import { at, Ink, Paper, Screen } from "../terminal/screen"
import type { Scene } from "./display"
import { CAST_SIZE, LOGO, PageScene, Picture } from "./page.packed"

/** A page's lines are a heading, ten rows that the cursor can be on, and eight lines of notes. */
export const HEADING = 0
export const FIRST_ROW = 1
export const ROWS = 10
export const FIRST_NOTE = 11
const LINES = 19
const CURSOR_MILLIS = 120

export interface Page {
    line(index: number): string
    /** The line that is marked, or -1. */
    cursor: number
    /** The pictures that stand under the logo. A page without them has no logo either. */
    cast: Buffer | undefined
}

/** Returns a view that calls `draw` with each line that has changed, and with what that was before. */
function followLines(
    surface: Surface,
    lineAt: (index: number) => string,
    draw: (index: number, text: string, before: string) => void,
): View {
    const shown: string[] = []
    let index = 0
    let unchecked = LINES
    return mayHaveChanged => {
        if (mayHaveChanged) unchecked = LINES
        for (; unchecked > 0; unchecked--) {
            if (surface.isBusy(1)) return
            const text = lineAt(index)
            const before = shown[index] ?? ""
            if (text !== before) draw(index, text, before)
            shown[index] = text
            index = (index + 1) % LINES
        }
        index = 0
    }
}

function textView(page: Page, screen: Screen): View {
    const isTitle = page.cast !== undefined
    if (isTitle) screen.paste(LOGO)
    return followLines(
        screen,
        index => (index === page.cursor ? "> " : "  ") + page.line(index),
        (index, text, before) => {
            const row = index >= FIRST_NOTE ? index - ROWS : index
            const column = index >= FIRST_NOTE ? 31 : isTitle ? 2 : 30
            const marked = index === page.cursor
            const pen = marked
                ? Ink.Yellow | Paper.Blue
                : index === HEADING
                  ? Ink.Yellow
                  : Ink.White
            if (text.length > 2 || before.length > 2)
                screen.put(at(row + (isTitle ? 11 : 7), column), pen, text)
            if (before.length > text.length)
                screen.put("", Ink.None, blanks(before.length - text.length))
        },
    )
}

function pictureView(page: Page, stage: Stage): View {
    let shownCast: Buffer | undefined
    let shownCursor = -1
    const lines = followLines(stage, page.line, (index, text) =>
        stage.text(ShellField.Count + index, text),
    )
    stage.scene(page.cast === undefined ? PageScene.Scores : PageScene.Title)
    if (page.cast !== undefined) stage.sprite(CAST_SIZE, Picture.Logo, 0, 0, Path.Straight, 0)
    return mayHaveChanged => {
        const { cast, cursor } = page
        if (cursor !== shownCursor) {
            const picture = cursor < 0 ? NO_PICTURE : Picture.Cursor
            stage.sprite(
                CAST_SIZE + 1,
                picture,
                0,
                cursor,
                Path.Straight,
                shownCursor < 0 ? 0 : CURSOR_MILLIS,
            )
            shownCursor = cursor
        }
        for (let i = 0; i < CAST_SIZE && cast !== undefined && cast !== shownCast; i++) {
            stage.tile(i, Picture.Plinth)
            stage.sprite(i, cast[i] ?? NO_PICTURE, i, 0, Path.Straight, 0)
        }
        shownCast = cast
        lines(mayHaveChanged)
    }
}

export function sceneOf(page: Page): Scene {
    return { text: screen => textView(page, screen), picture: stage => pictureView(page, stage) }
}
