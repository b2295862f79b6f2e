// The only file that knows escape codes. The build runs it too, to record drawings.
import type { Outbox, Surface } from "../common/view"

/** A pen is an ink, plus perhaps a paper: `Ink.White | Paper.Blue`. */
export enum Ink {
    /** For blanks, which leave the ink as it is. */
    None,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
    /** On a paper it is white. Without one it is the terminal's own ink, which may be black. */
    White,
}

export enum Paper {
    Red = 8,
    Green = 16,
    Yellow = 24,
    Blue = 32,
    Magenta = 40,
    Cyan = 48,
}

// Cursor moves. Those that start from where the cursor is are the quickest on a slow line.
export const HERE = ""
export const UP = "\x1bM"
export const DOWN = "\x1bD"
export const LEFT = "\b"
export const BELL = "\x07"

/** The cursor move to a cell of the 80x24 screen; both count from 1. */
export function at(row: number, column: number): string {
    return `\x1b[${row};${column}H`
}

export function right(columns: number): string {
    return `\x1b[${columns}C`
}

/** Starts a scene: a blank screen in the terminal's own colours, with the cursor hidden. */
export const CLEAR = "\x1b[m\x1b[?25l\x1b[H\x1b[2J\x1b7"
/** Hands the terminal back, blank and with its cursor. */
export const RELEASE = "\x1b[m\x1b[H\x1b[2J\x1b[?25h"

/** By `Ink`. Blue is the bright one, as the usual blue of xterm can hardly be read on black. */
const INK_CODES = [0, 31, 32, 33, 94, 35, 36]

/** Something that the build has drawn ahead, with `drawing` from "#pack". It costs no time. */
export interface Drawing {
    readonly plain: string
    readonly colour: string
}

/** An 80x24 terminal, as a text view sees it. */
export interface Screen extends Surface {
    /** Moves the cursor, then writes `text`. The plain theme leaves the pen out. */
    put(move: string, pen: number, text: string): void
    /**
     * Moves the marker: one character whose place the terminal keeps, so that it is wiped in three
     * bytes. The first move of a scene wipes the top left cell.
     */
    moveMarker(move: string, pen: number, letter: string): void
    /** Like `put`, with a move that starts from the marker. */
    putByMarker(move: string, pen: number, text: string): void
    paste(drawing: Drawing): void
    /** Asks for a blank screen and a new view. The view should return at once. */
    startOver(): void
}

export function createScreen(outbox: Outbox, colour: boolean, startOver: () => void): Screen {
    const { add, isBusy } = outbox
    const put = colour ? putInColour : putPlain
    let shownPen: number = Ink.White

    function putPlain(move: string, _: number, text: string): void {
        add(move + text)
    }

    function putInColour(move: string, pen: number, text: string): void {
        if (pen === shownPen) return add(move + text)
        if (pen === Ink.None) {
            if (shownPen < Paper.Red) return add(move + text)
            pen = Ink.White
        }
        if (pen >= Paper.Red) add(`${move}\x1b[9${pen & 7};4${pen >> 3}m${text}`)
        else if (pen === Ink.White) add(`${move}\x1b[m${text}`)
        else if (shownPen >= Paper.Red) add(`${move}\x1b[;${INK_CODES[pen]}m${text}`)
        else add(`${move}\x1b[${INK_CODES[pen]}m${text}`)
        shownPen = pen
    }

    function moveMarker(move: string, pen: number, letter: string): void {
        putByMarker(` ${move}\x1b7`, pen, letter)
    }

    function putByMarker(move: string, pen: number, text: string): void {
        // The terminal restores the pen along with the place.
        shownPen = Ink.White
        put(`\x1b8${move}`, pen, text)
    }

    /** A drawing begins and ends with the terminal's own pen. */
    function paste(drawing: Drawing): void {
        put(HERE, Ink.White, "")
        add(colour ? drawing.colour : drawing.plain)
    }

    return { put, moveMarker, putByMarker, isBusy, paste, startOver }
}
