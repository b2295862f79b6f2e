import { GLYPHS } from "../../cabinet/panel.packed"
import { centred } from "../../common/text"
import { clockText } from "../../common/clock"
import type { View } from "../../common/view"
import { Device, Hands } from "../../input/device"
import { digitLine } from "../../terminal/digits"
import { createReadout } from "../../terminal/readout"
import { at, Ink, Paper, Screen } from "../../terminal/screen"
import {
    BANG,
    COLUMNS,
    FIRE,
    KEY_HINTS,
    NAME_WIDTH,
    NAMES,
    ROWS,
    SIMON_BUTTONS,
} from "./drawings.packed"
import { Setting } from "./game.packed"
import type { Wires } from "./modules/wires"
import { drawModule } from "./moduleview"
import { Bomb, MODULES, Part, State, stateText } from "./rules"

/** The whole screen is drawn anew when this changes. */
enum Sight {
    Arming,
    /** The puzzles with their keys, for a player at the keyboard. */
    Hinted,
    Puzzles,
    Hidden,
    Explosion,
}

const TIMER_COLUMN = 12
/** From here the timer is red. */
const LAST_SECONDS = 30

function sightOf(bomb: Bomb, hands: Hands): Sight {
    if (bomb.state === State.Exploded) return Sight.Explosion
    if (bomb.hidden) return Sight.Hidden
    if (bomb.state < State.Counting) return Sight.Arming
    return hands.device === Device.Keyboard && !bomb.over ? Sight.Hinted : Sight.Puzzles
}

export function createTextView(bomb: Bomb, screen: Screen, _best: number, hands: Hands): View {
    const { put } = screen
    const { revisions, shared, culprit } = bomb
    const sight = sightOf(bomb, hands)
    /** The modules that are seen: from the first, up to the end. */
    let first = Part.Wires
    let end = sight === Sight.Arming || sight === Sight.Hidden ? first : MODULES
    const shownRevisions = Buffer.alloc(Part.Clock + 1)
    const shownPapers = Buffer.alloc(MODULES)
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
        const hasFocus = bomb.focus === part && !bomb.over
        let paper = hasFocus ? Paper.Magenta : Paper.Blue
        if (isSolved) paper = Paper.Green
        if (part === culprit) paper = Paper.Red
        // A solved module stays green when the focus leaves it.
        if (paper === shownPapers[part] && !isSolved) return
        shownPapers[part] = paper
        const name = NAMES.slice(part * NAME_WIDTH, (part + 1) * NAME_WIDTH)
        const verdict = isSolved ? "DONE " : part === culprit ? "BOOM " : "     "
        put(
            at(ROWS[part], COLUMNS[part]),
            Ink.White | paper,
            `${hasFocus ? ">" : "-"} ${name}${verdict}`,
        )
    }

    /** The fire takes the row of modules that the culprit is not in, so that the culprit can be checked. */
    function drawExplosion(): void {
        const isAbove = (culprit as Part) < Part.Password
        if (isAbove) end = Part.Password
        else first = Part.Password
        const row = ROWS[isAbove ? Part.Password : Part.Wires]
        put(at(row, 1), Ink.Red, FIRE)
        put(at(row + 1, 1), Ink.Yellow, BANG)
        put(at(22, 1), Ink.White, centred(shared.mistake, 79))
    }

    function drawKeyHints(): void {
        const { length } = (bomb.modules[Part.Wires] as Wires).colours
        screen.paste(KEY_HINTS)
        put(at(ROWS[Part.Wires] + 7, COLUMNS[Part.Wires]), Ink.Cyan, `1-${length} cuts a wire`)
    }

    /** True if a part has changed and there is time to draw it, which the caller must then do. */
    function takeChange(part: Part): boolean {
        if (shownRevisions[part] === revisions[part] || screen.isBusy()) return false
        shownRevisions[part] = revisions[part]
        return true
    }

    put(at(1, 2), Ink.Yellow, "BOMB")
    if (sight === Sight.Hidden) put(at(12, 29), Ink.Cyan, "The puzzles are hidden.")
    else put(at(2, 28), Ink.Yellow, `SERIAL ${shared.serial}`)
    if (sight === Sight.Hinted) drawKeyHints()
    if (sight === Sight.Explosion) drawExplosion()
    if (first <= Part.Simon && end > Part.Simon) screen.paste(SIMON_BUTTONS)
    for (let part = 0; part <= Part.Clock; part++) shownRevisions[part] = revisions[part] - 1

    return () => {
        if (sightOf(bomb, hands) !== sight) return screen.startOver()
        if (takeChange(Part.Clock)) drawClock()
        for (let part = end - 1; part >= first; part--) {
            if (!takeChange(part)) continue
            drawTitleBar(part)
            drawModule(screen, part, bomb.modules[part], ROWS[part] + 1, COLUMNS[part] + 1)
        }
    }
}
