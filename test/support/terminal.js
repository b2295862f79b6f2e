import xterm from "@xterm/headless"

/** A real terminal emulator that can be read at any moment. */
export class Terminal {
    #xterm
    #lines
    #text
    /** How many bytes it has been sent. */
    bytes = 0

    constructor(cols = 80, rows = 24) {
        this.#xterm = new xterm.Terminal({ cols, rows, allowProposedApi: true, logLevel: "off" })
    }

    write(bytes) {
        this.bytes += bytes.length
        this.#lines = this.#text = undefined
        // The public `write` waits for a timer, which would make virtual time crawl.
        this.#xterm._core.writeSync(bytes)
    }

    get buffer() {
        return this.#xterm.buffer.active
    }

    get cursorHidden() {
        return this.#xterm._core.coreService.isCursorHidden
    }

    get lines() {
        this.#lines ??= Array.from({ length: this.#xterm.rows }, (_, row) =>
            this.buffer.getLine(this.buffer.baseY + row).translateToString(),
        )
        return this.#lines
    }

    get text() {
        return (this.#text ??= this.lines.join("\n"))
    }

    /** The number after a word such as SCORE. */
    number(word) {
        return Number(new RegExp(`${word} (\\d+)`).exec(this.text)?.[1])
    }

    /** Every cell as a person sees it: a blank has no ink, and -1 is the terminal's own colour. */
    get cells() {
        return this.lines.map((text, row) => {
            const line = this.buffer.getLine(this.buffer.baseY + row)
            return [...text].map((char, column) => {
                const cell = line.getCell(column)
                return {
                    char,
                    ink: char === " " ? -1 : cell.getFgColor(),
                    paper: cell.getBgColor(),
                }
            })
        })
    }

    /** The colours of the upper and the lower half of each cell, as rows of pixels. */
    get pixels() {
        return this.cells.flatMap(row => [
            row.map(({ paper }) => paper),
            row.map(({ char, ink, paper }) => (char === "▄" ? ink : paper)),
        ])
    }

    /** Characters and colours in one comparable text. */
    get picture() {
        const colours = this.cells.map(row =>
            row.map(({ ink, paper }) => `${ink + 1}${paper + 1}`).join(""),
        )
        return `${this.text}\n${colours.join("\n")}`
    }
}
