/** A pen is an ink, plus a paper unless that is black: `Ink.White | Paper.Blue`. */
export enum Ink {
    /** For blanks, which leave the ink as it is. */
    None,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    White,
}

export enum Paper {
    Black = 0,
    Red = 8,
    Green = 16,
    Yellow = 24,
    Blue = 32,
    Magenta = 40,
    Cyan = 48,
    White = 56,
}

/** Draws one scene on one screen, and remembers what that screen shows. */
export interface View {
    /** Draws piece 0, 1, 2… of what stays put, each in 8 ms at most. False once there is none left. */
    scenery(piece: number): boolean
    /** Draws what has changed. It may stop when `screen.isBusy()`, and is then called again. */
    update(): void
}

/** The cursor move that goes nowhere. */
export const HERE = ""

/** The cursor move to a cell of the 80x24 screen; both count from 1. */
export function at(row: number, column: number): string {
    return `\x1b[${row};${column}H`
}

/** A slice, and on top of it all that a view may draw between two looks at `isBusy`. */
export const CAPACITY = 512
const LINE_FEED = 10
const INK_MASK = 7
const INK_CODES = [
    "",
    "\x1b[31m",
    "\x1b[32m",
    "\x1b[33m",
    "\x1b[34m",
    "\x1b[35m",
    "\x1b[36m",
    "\x1b[37m",
]
const PAPER_CODES = [
    "\x1b[40m",
    "\x1b[41m",
    "\x1b[42m",
    "\x1b[43m",
    "\x1b[44m",
    "\x1b[45m",
    "\x1b[46m",
    "\x1b[47m",
]
const BLANKS = "                                                                                "

export function blanks(count: number): string {
    return BLANKS.slice(0, Math.max(count, 0))
}

export function centred(text: string, width: number): string {
    const left = (width - text.length) >> 1
    return blanks(left) + text + blanks(width - left - text.length)
}

/** Turns drawing into VT100 and ANSI codes, which wait here until a link takes them. */
export class Screen {
    readonly bytes = Buffer.alloc(CAPACITY)
    length = 0
    colour = true
    private pen = 0
    /** The length at which this slice of time is used up. */
    busyAt = 0

    isBusy(): boolean {
        return this.length >= this.busyAt
    }

    /** For drawing that takes longer than its bytes suggest. */
    endSlice(): void {
        this.busyAt = 0
    }

    /** Starts a scene: a blank screen with the cursor hidden. */
    clear(colour: boolean): void {
        this.colour = colour
        this.pen = Ink.White
        this.put(colour ? "\x1b[0;1;37;40m" : "\x1b[m", Ink.None, "\x1b[?25l\x1b[H\x1b[2J\x1b7")
    }

    /** Hands the terminal back blank, with its own colours and its cursor. */
    release(): void {
        this.put("\x1b[m", this.pen, "\x1b[H\x1b[2J\x1b[?25h")
    }

    /** Moves the cursor, then writes `text`, sending only the half of the pen that changes. */
    put(move: string, pen: number, text: string): void {
        if (this.colour) {
            const before = this.pen
            if ((pen & INK_MASK) === Ink.None) pen |= before & INK_MASK
            if (pen !== before) {
                this.pen = pen
                if (((pen ^ before) & INK_MASK) === 0) move += PAPER_CODES[pen >> 3]
                else if ((pen ^ before) <= INK_MASK) move += INK_CODES[pen & INK_MASK]
                else move = `${move}\x1b[3${pen & INK_MASK};4${pen >> 3}m`
            }
        }
        move += text
        this.bytes.blitAt(this.length, move, 0, CAPACITY)
        this.length += move.length
    }

    /** Writes each line of `text` under the one before. */
    block(row: number, column: number, pen: number, text: string): void {
        // `split` is interpreted, at 0.2 ms a character; a buffer's `indexOf` is native.
        const bytes = Buffer.from(text + "\n")
        let start = 0
        for (let end = bytes.indexOf(LINE_FEED); end >= 0; end = bytes.indexOf(LINE_FEED, start)) {
            if (end > start) this.put(at(row, column), pen, text.slice(start, end))
            start = end + 1
            row++
        }
    }

    /** Repeats what was drawn since `length` was `from`. It must end in the pen it began. */
    again(from: number, times: number): void {
        const size = this.length - from
        for (let i = 1; i <= times; i++) this.bytes.blitAt(from + i * size, this.bytes, from, size)
        this.length += Math.max(0, times) * size
    }

    /**
     * Moves the sprite: one character on black that the terminal keeps the place of, so that it
     * is wiped in three bytes. The first move of a scene wipes the top left cell.
     */
    moveSprite(move: string, pen: number, letter: string): void {
        this.pen = Ink.White
        this.put(`\x1b8 ${move}\x1b7`, pen, letter)
    }
}
