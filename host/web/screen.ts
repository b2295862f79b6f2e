import { Terminal } from "@xterm/xterm"
import "@xterm/xterm/css/xterm.css"
import { MENU_TOP_LINE } from "../../src/input/keys"
import { CanvasPainter } from "./canvas"
import { byId } from "./dom"
import { THEME } from "./theme"

const LARGEST_FONT = 22
const LEGIBLE_FONT = 10
const FONT_STEP = 0.25

/** A place in the title's menu, in rows and characters, with the text of that row. */
export interface Spot {
    readonly row: number
    readonly column: number
    readonly text: string
}

export interface Screen {
    spotAt(x: number, y: number): Spot
    text(bytes: Uint8Array | string): void
    records(bytes: Uint8Array): void
    lose(): void
}

/** A canvas for pictures and an 80x24 terminal for text. Whichever was last written to is seen. */
export function openScreen(): Screen {
    const frame = byId("screen")
    const painter = new CanvasPainter(byId("picture"))
    const terminal = new Terminal({
        cols: 80,
        rows: 24,
        scrollback: 0,
        disableStdin: true,
        fontFamily: '"DejaVu Sans Mono", Menlo, Consolas, monospace',
        theme: THEME,
    })
    terminal.open(byId("terminal"))
    const letters = frame.querySelector(".xterm-screen") as HTMLElement
    new ResizeObserver(() => {
        const { clientWidth: width, clientHeight: height } = frame
        painter.fit(Math.min(width, height))
        let size = Math.min(LARGEST_FONT, width / 80 / 0.58, height / 24 / 1.1)
        do terminal.options.fontSize = Math.max(1, (size -= FONT_STEP))
        while ((letters.offsetWidth > width || letters.offsetHeight > height) && size > 1)
        document.body.classList.toggle("cramped", size < LEGIBLE_FONT)
    }).observe(frame)
    return {
        spotAt(x, y) {
            if (frame.dataset.shows === "pictures") return painter.spotAt(x, y)
            const { left, top, width, height } = letters.getBoundingClientRect()
            const line = Math.floor(((y - top) / height) * terminal.rows)
            return {
                row: line + 1 - MENU_TOP_LINE,
                column: ((x - left) / width) * terminal.cols,
                text: terminal.buffer.active.getLine(line)?.translateToString() ?? "",
            }
        },
        text(bytes) {
            frame.dataset.shows = "text"
            terminal.write(bytes)
        },
        records(bytes) {
            frame.dataset.shows = "pictures"
            painter.records(bytes)
        },
        lose: () => painter.reader.lose(),
    }
}
