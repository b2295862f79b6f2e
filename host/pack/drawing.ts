import { at, createScreen, type Drawing, HERE, Ink, type Screen } from "../../src/terminal/screen"

/** Records what `draw` puts on a screen, once for each theme, so that the firmware only has to paste it. */
export function drawing(draw: (screen: Screen, colour: boolean) => void): Drawing {
    function record(colour: boolean): string {
        let text = ""
        const sink = { add: (more: string) => void (text += more), isBusy: () => false }
        const screen = createScreen(sink, colour, () => {})
        draw(screen, colour)
        screen.put(HERE, Ink.White, "")
        return text
    }
    return { plain: record(false), colour: record(true) }
}

/** Writes each line of `text` under the one before. Blanks at the start of a line are skipped over. */
export function paragraph(
    screen: Screen,
    row: number,
    column: number,
    pen: number,
    text: string,
): void {
    text.split("\n").forEach((line, i) => {
        const indent = line.search(/\S/)
        if (indent >= 0) screen.put(at(row + i, column + indent), pen, line.trim())
    })
}
