// The shell's own screens. Each is described once, as a page, and shown as text or as pictures.
import { blanks } from "../common/text"
import type { Surface, View } from "../common/view"
import { Look, RULES_A_PAGE } from "../games/game"
import { NO_PICTURE, Path, ShellField, Stage } from "../stage/stage"
import { at, Ink, Paper, Screen } from "../terminal/screen"
import type { Scene } from "./display"
import { Logo, LONG_NAME, TEXT_LOGO } from "./logo.packed"
import {
    CAST_SIZE,
    NAME_FIELD,
    PageScene,
    Picture,
    PlaceByte,
    SCORES_PLACES,
    ScoresLine,
    TITLE_PLACES,
    TitleLine,
} from "./page.packed"

export const NO_CURSOR = -1
const CURSOR_MILLIS = 120
/** A rule is as high as this many rows of the menu. */
const ROWS_A_RULE = 2

/** The pictures come first. */
enum Sprite {
    Logo = 5,
    Cursor,
}

/** page.data.ts has each kind of page's lines, and where they go. */
export interface Page {
    readonly scene: PageScene
    line(index: number): string
    /** The line that is marked, or `NO_CURSOR`. */
    cursor(): number
    /** One of the pictures beside the title's rules, or above the high scores. */
    picture(index: number): number
}

/** Returns a view that calls `draw` with each line that has changed, and with what that was before. */
function followLines(
    surface: Surface,
    count: number,
    lineAt: (index: number) => string,
    draw: (index: number, text: string, before: string) => void,
): View {
    const shown: string[] = []
    let index = 0
    let unchecked = count
    return mayHaveChanged => {
        if (mayHaveChanged) unchecked = count
        for (; unchecked > 0; unchecked--) {
            if (surface.isBusy(1)) return
            const text = lineAt(index)
            const before = shown[index] ?? ""
            if (text !== before) draw(index, text, before)
            shown[index] = text
            index = (index + 1) % count
        }
        index = 0
    }
}

function textView(page: Page, screen: Screen): View {
    const isTitle = page.scene === PageScene.Title
    const places = isTitle ? TITLE_PLACES : SCORES_PLACES

    function lineAt(index: number): string {
        const hasPlace = places[index * PlaceByte.Count + PlaceByte.Row] !== 0
        const text = hasPlace ? page.line(index) : ""
        if (text === "") return ""
        return index === page.cursor() ? `> ${text}` : `  ${text}`
    }

    function draw(index: number, text: string, before: string): void {
        const place = index * PlaceByte.Count
        const pen =
            index === page.cursor() ? Ink.Yellow | Paper.Blue : places[place + PlaceByte.Ink]
        screen.put(at(places[place + PlaceByte.Row], places[place + PlaceByte.Column]), pen, text)
        if (before.length > text.length)
            screen.put("", Ink.None, blanks(before.length - text.length))
    }

    if (isTitle) screen.paste(TEXT_LOGO)
    return followLines(screen, Math.idiv(places.length, PlaceByte.Count), lineAt, draw)
}

function pictureView(page: Page, stage: Stage): View {
    const isTitle = page.scene === PageScene.Title
    const count = isTitle ? TitleLine.FirstInstruction : ScoresLine.Count
    const followText = followLines(stage, count, page.line, (index, text) =>
        stage.text(ShellField.Count + index, text),
    )
    const shownPictures = Buffer.alloc(isTitle ? RULES_A_PAGE : CAST_SIZE)
    let shownCursor = NO_CURSOR

    function followCursor(): void {
        const cursor = page.cursor()
        if (cursor === shownCursor) return
        const bar = isTitle ? Picture.MenuBar : Picture.ScoreBar
        const millis = shownCursor === NO_CURSOR ? 0 : CURSOR_MILLIS
        if (cursor === NO_CURSOR) stage.sprite(Sprite.Cursor, NO_PICTURE, 0, 0, Path.Straight, 0)
        else stage.sprite(Sprite.Cursor, bar, 0, cursor, Path.Straight, millis)
        shownCursor = cursor
    }

    function followPicture(index: number): void {
        const picture = page.picture(index)
        if (picture === shownPictures[index]) return
        shownPictures[index] = picture
        if (isTitle) return stage.sprite(index, picture, 0, ROWS_A_RULE * index, Path.Straight, 0)
        stage.tile(index, picture === NO_PICTURE ? NO_PICTURE : Picture.Plinth)
        stage.sprite(index, picture, index, 0, Path.Straight, 0)
    }

    stage.scene(page.scene)
    if (isTitle) stage.sprite(Sprite.Logo, Logo.Logo, 0, 0, Path.Straight, 0)
    if (isTitle && LONG_NAME.length > 0) stage.text(NAME_FIELD, LONG_NAME)
    return mayHaveChanged => {
        followCursor()
        for (let index = 0; index < shownPictures.length; index++) followPicture(index)
        followText(mayHaveChanged)
    }
}

export function sceneOf(page: Page): Scene {
    return {
        looks: Look.Text | Look.Small | Look.Large,
        text: screen => textView(page, screen),
        picture: stage => pictureView(page, stage),
    }
}

/** A scene that has one line and no more. */
export function noteScene(note: string): Scene {
    return sceneOf({
        scene: PageScene.Scores,
        line: index => (index === ScoresLine.Subheading ? note : ""),
        cursor: () => NO_CURSOR,
        picture: () => NO_PICTURE,
    })
}
