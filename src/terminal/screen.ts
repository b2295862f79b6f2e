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
    /** Draws what has changed. False if it stopped short, as it should once `screen.isBusy()`. */
    update(): boolean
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

/** Turns drawing into VT100 and ANSI codes, which wait in `bytes` until a link takes them. */
export interface Screen {
    /** Moves the cursor, then writes `text`, sending only the half of the pen that changes. */
    put(move: string, pen: number, text: string): void
    colour: boolean
    isBusy(): boolean
    /**
     * Moves the sprite: one character on black that the terminal keeps the place of, so that it
     * is wiped in three bytes. The first move of a scene wipes the top left cell.
     */
    moveSprite(move: string, pen: number, letter: string): void
    readonly bytes: Buffer
    /** Empties `bytes` for a slice of time that is used up after `size` of them. */
    startSlice(size: number): void
    /** How many bytes this slice has drawn. Those past `CAPACITY` are lost. */
    drawn(): number
    /** Starts a scene: a blank screen with the cursor hidden. */
    clear(colour: boolean): void
    /** Hands the terminal back blank, with its own colours and its cursor. */
    release(): void
    /** Writes each line of `text` under the one before. */
    block(row: number, column: number, pen: number, text: string): void
    /** Repeats what was drawn since `drawn` was `from`. It must end in the pen it began. */
    again(from: number, times: number): void
}

export function createScreen(): Screen {
    const bytes = Buffer.alloc(CAPACITY)
    let length = 0
    let busyAt = 0
    let shownPen = 0
    const screen: Screen = {
        put,
        colour: true,
        isBusy,
        moveSprite,
        bytes,
        startSlice,
        drawn,
        clear,
        release,
        block,
        again,
    }

    function put(move: string, pen: number, text: string): void {
        if (pen !== shownPen && screen.colour) {
            if ((pen & INK_MASK) === Ink.None) pen |= shownPen & INK_MASK
            const change = pen ^ shownPen
            shownPen = pen
            if (change <= INK_MASK) {
                if (change !== 0) move += INK_CODES[pen & INK_MASK]
            } else if ((change & INK_MASK) === 0) move += PAPER_CODES[pen >> 3]
            else move = `${move}\x1b[3${pen & INK_MASK};4${pen >> 3}m`
        }
        move += text
        bytes.blitAt(length, move, 0, CAPACITY)
        length += move.length
    }

    function isBusy(): boolean {
        return length >= busyAt
    }

    function moveSprite(move: string, pen: number, letter: string): void {
        shownPen = Ink.White
        put(`\x1b8 ${move}\x1b7`, pen, letter)
    }

    function startSlice(size: number): void {
        length = 0
        busyAt = size
    }

    function drawn(): number {
        return length
    }

    function clear(colour: boolean): void {
        screen.colour = colour
        shownPen = Ink.White
        put(colour ? "\x1b[0;1;37;40m" : "\x1b[m", Ink.None, "\x1b[?25l\x1b[H\x1b[2J\x1b7")
    }

    function release(): void {
        put("\x1b[m", shownPen, "\x1b[H\x1b[2J\x1b[?25h")
    }

    function block(row: number, column: number, pen: number, text: string): void {
        // `split` is interpreted, at 0.2 ms a character; a buffer's `indexOf` is native.
        const lines = Buffer.from(text + "\n")
        let start = 0
        for (let end = lines.indexOf(LINE_FEED); end >= 0; end = lines.indexOf(LINE_FEED, start)) {
            if (end > start) put(at(row, column), pen, text.slice(start, end))
            start = end + 1
            row++
        }
    }

    function again(from: number, times: number): void {
        const size = length - from
        for (let i = 1; i <= times; i++) bytes.blitAt(from + i * size, bytes, from, size)
        length += Math.max(0, times) * size
    }

    return screen
}
