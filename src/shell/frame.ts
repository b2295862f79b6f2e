// What surrounds every scene: the caption, and in text a small copy of the cabinet's panel.
import { LIVES_SHIFT, RGB_SHIFT, SEGMENT_MASK } from "../cabinet/panel"
import { centred } from "../common/text"
import type { View } from "../common/view"
import { ShellField, Stage } from "../stage/stage"
import { digitLine } from "../terminal/digits"
import { at, BELL, HERE, Ink, Paper, Screen } from "../terminal/screen"
import type { Caption, Display } from "./display"

const BANNER_COLUMN = 28
const BANNER_WIDTH = 25
const KEYS_WIDTH = 79
const DIGIT_COLUMN = 77
const LAMPS_COLUMN = 64
const LAMP_WIDTH = 3

export function createTextFrame(display: Display, screen: Screen): View {
    let shownLamps = -1
    let shownCaption: Caption | undefined
    let shownBells = display.bells

    function drawCaption(caption: Caption): void {
        const { banner, keys, moreKeys } = caption
        if (banner !== (shownCaption?.banner ?? "")) {
            const text = centred(banner === "" ? "" : `>>  ${banner}  <<`, BANNER_WIDTH)
            screen.put(
                at(1, BANNER_COLUMN),
                banner === "" ? Ink.None : Ink.White | Paper.Blue,
                text,
            )
        }
        screen.put(at(24, 1), Ink.Cyan, centred(`${keys}   ${moreKeys}`, KEYS_WIDTH))
        shownCaption = caption
    }

    /** Each lamp is a pair of brackets, with a letter between them while it is lit. */
    function drawLamps(row: number, lamps: number, shift: number, letters: string): void {
        for (let i = 0; i < letters.length; i++) {
            const lit = (lamps >> (shift + i)) & 1
            const column = LAMPS_COLUMN + LAMP_WIDTH * i
            const letter = lit === 1 ? letters[i] : " "
            // The inks of red, green and blue are bits 0, 1 and 2.
            const ink = shift === RGB_SHIFT ? 1 << i : Ink.Red
            if (shownLamps < 0) screen.put(i === 0 ? at(row, column) : HERE, ink, `(${letter})`)
            else if (lit !== ((shownLamps >> (shift + i)) & 1))
                screen.put(at(row, column + 1), ink, letter)
        }
    }

    function drawPanel(lamps: number): void {
        for (
            let line = 0;
            line < 3 && (shownLamps < 0 || ((lamps ^ shownLamps) & SEGMENT_MASK) !== 0);
            line++
        ) {
            const text = digitLine(lamps & SEGMENT_MASK, line)
            if (shownLamps < 0 || text !== digitLine(shownLamps & SEGMENT_MASK, line))
                screen.put(at(1 + line, DIGIT_COLUMN), Ink.Red, text)
        }
        drawLamps(2, lamps, LIVES_SHIFT, "****")
        drawLamps(3, lamps, RGB_SHIFT, "RGB")
        shownLamps = lamps
    }

    return () => {
        if (display.caption !== shownCaption) drawCaption(display.caption)
        if (display.lamps !== shownLamps && !screen.isBusy()) drawPanel(display.lamps)
        if (display.bells !== shownBells) screen.put(HERE, Ink.None, BELL)
        shownBells = display.bells
    }
}

export function createPictureFrame(display: Display, stage: Stage): View {
    let shownLamps = 0
    let shownCaption: Caption | undefined
    return () => {
        const { caption, lamps } = display
        // The lamps travel in the link's header, so a change of them needs some record to go with.
        if (caption !== shownCaption || lamps !== shownLamps)
            stage.text(ShellField.Banner, caption.banner)
        shownLamps = lamps
        if (caption === shownCaption) return
        shownCaption = caption
        stage.text(ShellField.Keys, caption.keys)
        stage.text(ShellField.MoreKeys, caption.moreKeys)
    }
}
