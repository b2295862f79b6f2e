import { at, blanks, centred, Ink, Paper, Screen, View } from "../../terminal/screen"
import { clockText, Readout } from "../../terminal/readout"
import { STATE_TEXTS } from "./boxview"
import { drawFace, drawSimonKeys } from "./moduleview"
import { Bomb, MODULES, Part, State } from "./rules"

/** By `Part`. */
const NAMES = ["Wires", "Simon", "Memory", "Password", "Morse", "Capacitor"]
const HINTS = [
    "1-6 cuts a wire",
    "1-4 presses a colour",
    "1-4 presses by position",
    "arrows turn, Enter tries",
    "arrows tune, Enter sends",
    "hold Enter to drain",
]
const BAR_WIDTH = 24

function rowOf(part: number): number {
    return part < 3 ? 5 : 14
}

function columnOf(part: number): number {
    return 2 + 26 * (part % 3)
}

export class BombView implements View {
    private readonly shown = Buffer.alloc(Part.Clock + 1)
    /** A bit for each `Part` that has been drawn. */
    private drawn = 0
    private shownSolved = 0
    private shownFocus = 0
    private shownMood = -1
    private readonly time: Readout

    constructor(
        private readonly bomb: Bomb,
        private readonly screen: Screen,
    ) {
        this.time = new Readout(screen, 3, 2)
    }

    scenery(piece: number): boolean {
        const { bomb, screen } = this
        if (piece === MODULES) {
            screen.put(at(1, 2), Ink.Yellow, "BOMB")
            screen.put(
                at(23, 2),
                Ink.Cyan,
                bomb.hidden ? "The puzzles are hidden." : "Tab moves to the next module",
            )
            if (!bomb.hidden) screen.put(at(3, 52), Ink.Yellow, `SERIAL ${bomb.serial}`)
        } else if (piece < MODULES && !bomb.hidden) {
            screen.put(at(rowOf(piece) + 7, columnOf(piece)), Ink.Cyan, HINTS[piece])
            if (piece === Part.Simon) drawSimonKeys(screen, rowOf(piece) + 1, columnOf(piece) + 1)
        }
        return piece <= MODULES
    }

    update(): void {
        const { bomb, screen, shown } = this
        const first = bomb.hidden || bomb.state < State.Counting ? Part.Clock : 0
        for (let part = Part.Clock; part >= first; part--) {
            const fresh = (this.drawn & (1 << part)) === 0
            if (shown[part] === bomb.revisions[part] && !fresh) continue
            if (screen.isBusy()) return
            shown[part] = bomb.revisions[part]
            this.drawn |= 1 << part
            if (part === Part.Clock) this.drawClock()
            else this.drawModule(part, fresh)
        }
    }

    private drawClock(): void {
        const { bomb, screen } = this
        const { state, strikes, score } = bomb
        if (bomb.countdown !== undefined)
            this.time.show(Ink.White, `TIME ${clockText(bomb.countdown.seconds)}`)
        // All three only ever rise.
        const mood = state + strikes + score
        if (mood === this.shownMood || bomb.flags === undefined) return
        this.shownMood = mood
        screen.put(
            at(3, 15),
            strikes > 0 ? Ink.Red : Ink.White,
            `STRIKES ${strikes} of ${bomb.flags.strikesAllowed} allowed`,
        )
        screen.put(at(3, 40), Ink.White, `SCORE ${score}`)
        const text = STATE_TEXTS[state]
        const paper = state === State.Defused ? Paper.Green : Paper.Red
        screen.put(at(2, 29), text === "" ? Ink.None : Ink.White | paper, centred(text, 23))
    }

    private drawModule(part: number, fresh: boolean): void {
        const { bomb, screen } = this
        const bit = 1 << part
        const focus = bomb.focus === part ? bit : 0
        const solved = bomb.solved & bit
        if (fresh || focus !== (this.shownFocus & bit) || solved !== (this.shownSolved & bit)) {
            this.shownFocus = (this.shownFocus & ~bit) | focus
            this.shownSolved |= solved
            const name = `${focus === 0 ? "-" : ">"} ${NAMES[part]} `
            const status = solved === 0 ? "" : "DONE "
            const paper = focus !== 0 ? Paper.Magenta : solved !== 0 ? Paper.Green : Paper.Blue
            const gap = blanks(BAR_WIDTH - name.length - status.length)
            screen.put(at(rowOf(part), columnOf(part)), Ink.White | paper, name + gap + status)
        }
        drawFace(screen, part, bomb.modules[part], rowOf(part) + 1, columnOf(part) + 1)
    }
}
