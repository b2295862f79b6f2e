// What surrounds every scene: the caption, and in text a small copy of the cabinet's panel.
import { DARK, LIVES_SHIFT, SEGMENT_MASK } from "../cabinet/panel"
import { lowestBit } from "../common/bits"
import { centred } from "../common/text"
import type { View } from "../common/view"
import { ShellField, Stage } from "../stage/stage"
import { digitLine } from "../terminal/digits"
import { at, Ink, Paper, Screen } from "../terminal/screen"
import { Caption, Display, FOOTER_GAP } from "./display"
import { DARK_LAMPS, LAMP_AT, LAMP_INKS, LAMP_LETTERS } from "./frame.packed"

const BANNER_COLUMN = 28
const BANNER_WIDTH = 25
const KEYS_WIDTH = 79
const DIGIT_COLUMN = 77

export function createTextFrame(display: Display, screen: Screen): View {
    let shownLamps = DARK
    let shownCaption: Caption | undefined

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
        if (keys !== shownCaption?.keys || moreKeys !== shownCaption.moreKeys)
            screen.put(at(24, 1), Ink.Cyan, centred(keys + FOOTER_GAP + moreKeys, KEYS_WIDTH))
        shownCaption = caption
    }

    function drawPanel(lamps: number): void {
        const changed = lamps ^ shownLamps
        for (let line = 0; line < 3 && (changed & SEGMENT_MASK) !== 0; line++) {
            const text = digitLine(lamps & SEGMENT_MASK, line)
            if (text !== digitLine(shownLamps & SEGMENT_MASK, line))
                screen.put(at(1 + line, DIGIT_COLUMN), Ink.Red, text)
        }
        shownLamps ^= changed & SEGMENT_MASK
        for (let leds = changed >> LIVES_SHIFT; leds !== 0 && !screen.isBusy(); leds &= leds - 1) {
            const led = lowestBit(leds)
            const isLit = ((lamps >> (LIVES_SHIFT + led)) & 1) === 1
            screen.put(LAMP_AT[led], LAMP_INKS[led], isLit ? LAMP_LETTERS[led] : " ")
            shownLamps ^= 1 << (LIVES_SHIFT + led)
        }
    }

    screen.paste(DARK_LAMPS)
    return () => {
        if (display.caption !== shownCaption && !screen.isBusy()) drawCaption(display.caption)
        if (display.lamps !== shownLamps && !screen.isBusy()) drawPanel(display.lamps)
    }
}

export function createPictureFrame(display: Display, stage: Stage): View {
    let shownCaption: Caption | undefined
    return () => {
        const { caption } = display
        if (caption === shownCaption) return
        shownCaption = caption
        stage.text(ShellField.Banner, caption.banner)
        stage.text(ShellField.Keys, caption.stepsAside ? "" : caption.keys)
        stage.text(ShellField.MoreKeys, caption.stepsAside ? "" : caption.moreKeys)
    }
}
