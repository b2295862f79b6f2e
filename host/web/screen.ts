import { Terminal } from "@xterm/xterm"
import "@xterm/xterm/css/xterm.css"
import { THEME } from "./theme"

const LARGEST_FONT = 20
const FONT_STEP = 0.25

/** An 80x24 terminal that fills the width of `frame`. Tab leaves it unless `wantsTab()`. */
export function openScreen(frame: HTMLElement, wantsTab: () => boolean): Terminal {
    const terminal = new Terminal({
        cols: 80,
        rows: 24,
        scrollback: 0,
        fontFamily: '"DejaVu Sans Mono", Menlo, Consolas, monospace',
        theme: THEME,
    })
    terminal.open(frame)
    terminal.attachCustomKeyEventHandler(
        ({ key, shiftKey }) => key !== "Tab" || (!shiftKey && wantsTab()),
    )
    // A phone has the page's own buttons, and no room for its keyboard.
    terminal.textarea?.setAttribute("inputmode", "none")
    terminal.textarea?.setAttribute("aria-label", "Game screen. Shift and Tab leaves it.")

    const picture = frame.querySelector(".xterm-screen") as HTMLElement
    let fittedTo = 0
    new ResizeObserver(() => {
        if (frame.clientWidth === fittedTo) return
        fittedTo = frame.clientWidth
        let size = Math.min(LARGEST_FONT, fittedTo / 80 / 0.58)
        do terminal.options.fontSize = size -= FONT_STEP
        while (picture.offsetWidth > fittedTo && size > 1)
    }).observe(frame)
    return terminal
}
