// The only file that knows escape codes. The build runs it too, to record drawings.
import type { Surface, TextSink } from "../common/view"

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
const INKS = ["", "\x1b[31m", "\x1b[32m", "\x1b[33m", "\x1b[94m", "\x1b[35m", "\x1b[36m", "\x1b[m"]
/** The terminal keeps one place, and the pen along with it. */
const SAVE = "\x1b7"
const RESTORE = "\x1b8"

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
     * Returns what moves the marker: one character whose place the terminal keeps, so that it is
     * wiped in three bytes. The first move of a scene wipes the top left cell.
     */
    createMarker(pen: number, letter: string): (move: string) => void
    /** Like `put`, with a move that starts from the marker. */
    putByMarker(move: string, pen: number, text: string): void
    paste(drawing: Drawing): void
    /** Asks for a blank screen and a new view. The view should return at once. */
    startOver(): void
}

/** What changes the terminal's pen. */
function codeOf(pen: number, from: number): string {
    if (pen >= Paper.Red) return `\x1b[9${pen & 7};4${pen >> 3}m`
    // An empty first parameter takes the paper away.
    return from >= Paper.Red && pen !== Ink.White ? `\x1b[;${INKS[pen].slice(2)}` : INKS[pen]
}

export function createScreen(sink: TextSink, colour: boolean, startOver: () => void): Screen {
    const { add, isBusy } = sink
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
        add(move + codeOf(pen, shownPen) + text)
        shownPen = pen
    }

    function createMarker(pen: number, letter: string): (move: string) => void {
        const wipe = `${RESTORE} `
        const mark = SAVE + (colour ? codeOf(pen, Ink.White) : "") + letter
        return move => {
            add(wipe + move + mark)
            shownPen = pen
        }
    }

    function putByMarker(move: string, pen: number, text: string): void {
        shownPen = Ink.White
        put(RESTORE + move, pen, text)
    }

    /** A drawing begins and ends with the terminal's own pen. */
    function paste(drawing: Drawing): void {
        put(HERE, Ink.White, "")
        add(colour ? drawing.colour : drawing.plain)
    }

    return { put, createMarker, putByMarker, isBusy, paste, startOver }
}
