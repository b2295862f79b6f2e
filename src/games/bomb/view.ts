import { at, blanks, centred, Ink, Paper, Screen, View } from "../../terminal/screen"
import { clockText, createReadout } from "../../terminal/readout"
import { stateText } from "./boxview"
import { drawFace, drawSimonKeys } from "./moduleview"
import { Bomb, MODULES, Part, State } from "./rules"

const BAR_WIDTH = 24

function nameOf(part: Part): string {
    return ["Wires", "Simon", "Memory", "Password", "Morse", "Capacitor"][part]
}

function hintFor(part: Part): string {
    return [
        "1-6 cuts a wire",
        "1-4 presses a colour",
        "1-4 presses by position",
        "arrows turn, Enter tries",
        "arrows tune, Enter sends",
        "hold Enter to drain",
    ][part]
}

function rowOf(part: number): number {
    return part < 3 ? 5 : 14
}

function columnOf(part: number): number {
    return 2 + 26 * (part % 3)
}

export function createBombView(bomb: Bomb, screen: Screen): View {
    const shown = Buffer.alloc(Part.Clock + 1)
    /** A bit for each `Part` that has been drawn. */
    let drawn = 0
    let shownSolved = 0
    let shownFocus = 0
    let shownMood = -1
    const time = createReadout(screen, 3, 2)

    function scenery(piece: number): boolean {
        if (piece === MODULES) {
            screen.put(at(1, 2), Ink.Yellow, "BOMB")
            screen.put(
                at(23, 2),
                Ink.Cyan,
                bomb.hidden ? "The puzzles are hidden." : "Tab moves to the next module",
            )
            if (!bomb.hidden) screen.put(at(3, 52), Ink.Yellow, `SERIAL ${bomb.casing.serial}`)
        } else if (piece < MODULES && !bomb.hidden) {
            screen.put(at(rowOf(piece) + 7, columnOf(piece)), Ink.Cyan, hintFor(piece))
            if (piece === Part.Simon) drawSimonKeys(screen, rowOf(piece) + 1, columnOf(piece) + 1)
        }
        return piece <= MODULES
    }

    function update(): boolean {
        const first = bomb.hidden || bomb.state < State.Counting ? Part.Clock : 0
        for (let part = Part.Clock; part >= first; part--) {
            const fresh = (drawn & (1 << part)) === 0
            if (shown[part] === bomb.revisions[part] && !fresh) continue
            if (screen.isBusy()) return false
            shown[part] = bomb.revisions[part]
            drawn |= 1 << part
            if (part === Part.Clock) drawClock()
            else drawModule(part, fresh)
        }
        return true
    }

    function drawClock(): void {
        const { state, score } = bomb
        const { strikes, flags } = bomb.casing
        if (bomb.countdown !== undefined)
            time.show(Ink.White, `TIME ${clockText(bomb.countdown.seconds)}`)
        // All three only ever rise.
        const mood = state + strikes + score
        if (mood === shownMood || flags === undefined) return
        shownMood = mood
        screen.put(
            at(3, 15),
            strikes > 0 ? Ink.Red : Ink.White,
            `STRIKES ${strikes} of ${flags.strikesAllowed} allowed`,
        )
        screen.put(at(3, 40), Ink.White, `SCORE ${score}`)
        const text = stateText(state)
        const paper = state === State.Defused ? Paper.Green : Paper.Red
        screen.put(at(2, 29), text === "" ? Ink.None : Ink.White | paper, centred(text, 23))
    }

    function drawModule(part: number, fresh: boolean): void {
        const bit = 1 << part
        const focus = bomb.focus === part ? bit : 0
        const solved = bomb.solved & bit
        if (fresh || focus !== (shownFocus & bit) || solved !== (shownSolved & bit)) {
            shownFocus = (shownFocus & ~bit) | focus
            shownSolved |= solved
            const name = `${focus === 0 ? "-" : ">"} ${nameOf(part)} `
            const status = solved === 0 ? "" : "DONE "
            const paper = focus !== 0 ? Paper.Magenta : solved !== 0 ? Paper.Green : Paper.Blue
            const gap = blanks(BAR_WIDTH - name.length - status.length)
            screen.put(at(rowOf(part), columnOf(part)), Ink.White | paper, name + gap + status)
        }
        drawFace(screen, part, bomb.modules[part], rowOf(part) + 1, columnOf(part) + 1)
    }

    return { scenery, update }
}
