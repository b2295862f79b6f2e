import {
    LIFE_LEDS,
    LIVES_MASK,
    LIVES_SHIFT,
    RGB_SHIFT,
    rgbName,
    SEGMENT_MASK,
} from "../cabinet/panel"
import { at, blanks, centred, Ink, Paper, Screen } from "../terminal/screen"

/** The shell's words around a scene. */
export interface Caption {
    /** Stands in the middle of the first row; may be empty. */
    readonly banner: string
    /** The keys on offer, in the last row. */
    readonly keys: string
    readonly paper: Paper
}

const BANNER_COLUMN = 29
const BANNER_WIDTH = 23
const KEYS_WIDTH = 79
const DIGIT_COLUMN = 77
const LEDS_COLUMN = 67
/** For each line of the digit, the segment in each of its three cells. */
const SEGMENT_CELLS = hex`00 01 00  20 40 02  10 08 04`

/** Draws what surrounds every scene: the caption, and a small copy of the cabinet's panel. */
export interface Frame {
    /** Tells whether it had the time to finish. */
    update(lamps: number, caption: Caption | undefined): boolean
}

export function createFrame(screen: Screen): Frame {
    let shownLamps = 0
    let shownCaption: Caption | undefined

    function update(lamps: number, caption: Caption | undefined): boolean {
        if (caption !== shownCaption && caption !== undefined) drawCaption(caption)
        if (lamps !== shownLamps) drawPanel(lamps)
        return caption === shownCaption && lamps === shownLamps
    }

    function drawCaption(caption: Caption): void {
        if (screen.isBusy()) return
        const pen = Ink.White | caption.paper
        const banner = caption.banner === "" ? "" : `>>  ${caption.banner}  <<`
        if (banner !== "" || shownCaption !== undefined) {
            const text = centred(banner, BANNER_WIDTH)
            screen.put(at(1, BANNER_COLUMN), banner === "" ? Ink.None : pen, text)
        }
        const plain = caption.paper === Paper.Black
        screen.put(at(24, 1), plain ? Ink.Cyan : pen, centred(caption.keys, KEYS_WIDTH))
        shownCaption = caption
    }

    function drawPanel(lamps: number): void {
        if (screen.isBusy()) return
        const changed = lamps ^ shownLamps
        const rgb = lamps >> RGB_SHIFT
        if ((changed & SEGMENT_MASK) !== 0) drawDigit(lamps, changed)
        if ((changed & LIVES_MASK) !== 0 || shownLamps === 0) {
            let leds = ""
            for (let i = 0; i < LIFE_LEDS; i++) {
                leds += ((lamps >> (LIVES_SHIFT + i)) & 1) === 1 ? "* " : ". "
            }
            screen.put(at(2, LEDS_COLUMN), Ink.Red, leds)
        }
        // The ANSI colours are numbered by the same red, green and blue bits.
        if (changed >> RGB_SHIFT !== 0) {
            const name = `(${rgbName(rgb)})`
            screen.put(
                at(3, LEDS_COLUMN),
                rgb === 0 ? Ink.White : rgb,
                name + blanks(rgbName(shownLamps >> RGB_SHIFT).length + 2 - name.length),
            )
        }
        shownLamps = lamps
    }

    /** Draws, of each line of the digit, the cells from the first changed one to the last. */
    function drawDigit(lamps: number, changed: number): void {
        for (let line = 0; line < 3; line++) {
            let first = line * 3
            let last = first + 2
            while (first <= last && (changed & SEGMENT_CELLS[first]) === 0) first++
            if (first > last) continue
            while ((changed & SEGMENT_CELLS[last]) === 0) last--
            let text = ""
            for (let cell = first; cell <= last; cell++) {
                text += (lamps & SEGMENT_CELLS[cell]) === 0 ? " " : cell % 3 === 1 ? "_" : "|"
            }
            screen.put(at(1 + line, DIGIT_COLUMN + (first % 3)), Ink.Red, text)
        }
    }

    return { update }
}
