import { GLYPHS } from "../../cabinet/panel.packed"
import { centred } from "../../common/text"
import { clockText } from "../../common/clock"
import { NEVER } from "../../common/time"
import type { View } from "../../common/view"
import { digitLine } from "../../terminal/digits"
import { createReadout } from "../../terminal/readout"
import { at, HERE, Ink, Paper, Screen } from "../../terminal/screen"
import { BANG, COLUMNS, FIRE, LABELS, NAME_WIDTH, NAMES, ROWS } from "./drawings.packed"
import { Setting } from "./game.packed"
import { drawModule } from "./moduleview"
import { Bomb, Part, State, stateText } from "./rules"

/** The whole screen is drawn anew when this changes. */
enum Look {
    Arming,
    Puzzles,
    Hidden,
    Explosion,
}

const TIMER_COLUMN = 12
/** From here the timer is red. */
const LAST_SECONDS = 30

function lookOf(bomb: Bomb): Look {
    if (bomb.state === State.Exploded) return Look.Explosion
    return bomb.hidden ? Look.Hidden : bomb.state < State.Counting ? Look.Arming : Look.Puzzles
}

export function createTextView(bomb: Bomb, screen: Screen): View {
    const { put } = screen
    const { revisions, shared } = bomb
    const look = lookOf(bomb)
    /** For each part its revision, and then for each module its title bar's paper. */
    const shown = Buffer.alloc(2 * (Part.Clock + 1))
    const time = createReadout(screen, 2, 2)
    const strikes = createReadout(screen, 3, 28)
    const score = createReadout(screen, 3, 51)
    const advice = createReadout(screen, 20, 1)
    let shownSeconds = -1

    function drawTimer(seconds: number): void {
        const isLate = seconds <= LAST_SECONDS
        const isWhole =
            shownSeconds !== seconds + 1 || seconds % 10 === 9 || seconds === LAST_SECONDS
        shownSeconds = seconds
        time(Ink.White, `TIME ${clockText(seconds)}`)
        for (let line = 0; line < 3; line++) {
            let text = digitLine(GLYPHS[seconds % 10], line)
            if (isWhole) {
                const tens = digitLine(seconds < 600 ? 0 : GLYPHS[1], line)
                const minutes = digitLine(GLYPHS[Math.idiv(seconds, 60) % 10], line)
                text = `${tens}${minutes}${line > 0 ? "." : " "}${digitLine(GLYPHS[Math.idiv(seconds, 10) % 6], line)}${text}`
            }
            put(at(1 + line, TIMER_COLUMN + 13 - text.length), isLate ? Ink.Red : Ink.Green, text)
        }
    }

    function drawClock(): void {
        const { countdown } = bomb
        if (look === Look.Explosion)
            advice(Ink.Cyan, centred(bomb.due === NEVER ? "" : "Any key stops the alarm.", 79))
        if (countdown === undefined) return advice(Ink.Yellow, centred(stateText(bomb.state), 79))
        if (countdown.seconds !== shownSeconds) drawTimer(countdown.seconds)
        const made = shared.strikes
        strikes(
            made > 0 ? Ink.Red : Ink.White,
            `STRIKES ${made}, ${bomb.settings[Setting.Strikes]} allowed`,
        )
        score(Ink.White, `SCORE ${bomb.score}`)
    }

    function drawTitleBar(part: Part): void {
        const isSolved = (bomb.solved & (1 << part)) !== 0
        const paper = isSolved ? Paper.Green : bomb.focus === part ? Paper.Magenta : Paper.Blue
        const state = paper + (bomb.focus === part ? 1 : 0)
        if (state === shown[Part.Clock + 1 + part]) return
        shown[Part.Clock + 1 + part] = state
        const name = NAMES.slice(part * NAME_WIDTH, (part + 1) * NAME_WIDTH)
        const text = `${bomb.focus === part ? ">" : "-"} ${name}${isSolved ? "DONE " : "     "}`
        put(at(ROWS[part], COLUMNS[part]), Ink.White | paper, text)
    }

    put(at(1, 2), Ink.Yellow, "BOMB")
    if (look === Look.Hidden) put(at(12, 29), Ink.Cyan, "The puzzles are hidden.")
    else put(at(2, 28), Ink.Yellow, `SERIAL ${shared.serial}`)
    if (look === Look.Puzzles) screen.paste(LABELS)
    if (look === Look.Explosion) {
        put(HERE, Ink.Red, FIRE)
        put(HERE, Ink.Yellow, BANG)
        put(at(18, 1), Ink.White, centred(shared.mistake, 79))
    }
    for (let part = 0; part <= Part.Clock; part++) shown[part] = revisions[part] - 1

    return () => {
        if (lookOf(bomb) !== look) return screen.startOver()
        for (let part = Part.Clock; part >= (look === Look.Puzzles ? 0 : Part.Clock); part--) {
            if (shown[part] === revisions[part]) continue
            if (screen.isBusy()) return
            shown[part] = revisions[part]
            if (part === Part.Clock) drawClock()
            else {
                drawTitleBar(part)
                drawModule(screen, part, bomb.modules[part], ROWS[part] + 1, COLUMNS[part] + 1)
            }
        }
    }
}
