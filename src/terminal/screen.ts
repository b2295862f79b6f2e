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
    /** Draws piece 0, 1, 2… of what stays put, each a few lines. False once there is none left. */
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

const INK_MASK = 7
const CAPACITY = 768
const BLANKS = "                                                                                "

export function blanks(count: number): string {
    return BLANKS.slice(0, Math.max(count, 0))
}

/** Turns drawing into VT100 and ANSI bytes, which wait here until a link takes them. */
export class Screen {
    readonly bytes = Buffer.alloc(CAPACITY)
    length = 0
    /** How many more `put`s fit in this slice of time. */
    strokesLeft = 0
    colour = true
    private pen = 0
    private bookmarkPen = 0

    /** A busy screen holds `busyAt` bytes or more. No single piece of drawing may pass 512. */
    constructor(private readonly busyAt: number) {}

    isBusy(): boolean {
        return this.strokesLeft <= 0 || this.length >= this.busyAt
    }

    /** Starts a scene: a blank screen with the cursor hidden. */
    clear(colour: boolean): void {
        this.colour = colour
        this.pen = Ink.White
        this.put(colour ? "\x1b[0;1;37;40m" : "\x1b[m", Ink.None, "\x1b[?25l\x1b[H\x1b[2J")
    }

    /** Hands the terminal back blank, with its own colours and its cursor. */
    release(): void {
        this.put("\x1b[m", this.pen, "\x1b[H\x1b[2J\x1b[?25h")
    }

    /** Moves the cursor, then writes `text`. */
    put(move: string, pen: number, text: string): void {
        const bytes = this.bytes
        let end = this.length
        bytes.blitAt(end, move, 0, CAPACITY)
        end += move.length
        if (this.colour && pen !== this.pen) {
            const change = this.changePen(pen)
            bytes.blitAt(end, change, 0, CAPACITY)
            end += change.length
        }
        bytes.blitAt(end, text, 0, CAPACITY)
        this.length = end + text.length
        this.strokesLeft--
    }

    /** Writes each line of `text` under the one before. */
    block(row: number, column: number, pen: number, text: string): void {
        for (const line of text.split("\n")) {
            if (line !== "") this.put(at(row, column), pen, line)
            row++
        }
    }

    /** Has the terminal remember one place and pen, to which two bytes then return. */
    bookmark(move: string, pen: number): void {
        this.put(move, pen, "\x1b7")
        this.bookmarkPen = this.pen
    }

    putAtBookmark(text: string): void {
        this.pen = this.bookmarkPen
        this.put("\x1b8", this.pen, text)
    }

    /** Forgets the first `count` bytes, which a link has taken. */
    drop(count: number): void {
        if (count < this.length) this.bytes.rotate(count, 0, this.length)
        this.length -= count
    }

    /** The shortest code that leads from the current pen to `pen`. */
    private changePen(pen: number): string {
        const before = this.pen
        if ((pen & INK_MASK) === Ink.None) pen |= before & INK_MASK
        this.pen = pen
        const difference = pen ^ before
        if (difference === 0) return ""
        if (difference <= INK_MASK) return `\x1b[3${pen & INK_MASK}m`
        if ((difference & INK_MASK) === 0) return `\x1b[4${pen >> 3}m`
        return `\x1b[3${pen & INK_MASK};4${pen >> 3}m`
    }
}
