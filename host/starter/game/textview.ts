import { blanks } from "../../common/text"
import type { View } from "../../common/view"
import { createReadout, Readout } from "../../terminal/readout"
import { Ink, Screen } from "../../terminal/screen"
import { ROWS, State } from "./rules"

export function textView(play: State, screen: Screen): View {
    const score = createReadout(screen, 2, 2)
    const basket = createReadout(screen, 8 + ROWS, 30)
    const sky: Readout[] = []
    for (let row = 0; row < ROWS; row++) sky.push(createReadout(screen, 8 + row, 31))

    return () => {
        basket(Ink.Yellow, `${blanks(3 * play.basket)}\\_/`)
        for (let row = 0; row < ROWS; row++)
            sky[row](Ink.Cyan, row === play.gemRow ? `${blanks(3 * play.gemColumn)}*` : "")
        score(Ink.White, `SCORE ${play.score}`)
    }
}
