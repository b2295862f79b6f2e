import { at, HERE, Ink, Paper, Screen } from "../../terminal/screen"
import { Kind } from "./enemies"

const FRIEND = Ink.White | Paper.Green
const FOE = Ink.White | Paper.Magenta

/** Both by `Kind`. */
export const LETTERS = [" ", "g", "i", "j", "o", "U", "W", "C", "S"]
export const PENS = Buffer.from([Ink.None, FRIEND, FRIEND, FRIEND, Ink.Red, FOE, FOE, FOE, FOE])
export const Q_PEN = Ink.White | Paper.Red
export const DISC = "(===)"

function drawEntry(screen: Screen, move: string, kind: Kind, name: string): void {
    screen.put(move, PENS[kind], LETTERS[kind])
    screen.put(HERE, Ink.White, name)
}

/** Names each character: those on the left, and in a second piece those on the right. */
export function drawLegend(screen: Screen, piece: number): void {
    if (piece === 0) {
        screen.put(at(9, 2), Ink.Cyan, `${DISC} disc`)
        drawEntry(screen, at(10, 2), Kind.Ball, " red ball")
        drawEntry(screen, at(11, 2), Kind.SnakeBall, " snake ball")
        drawEntry(screen, at(12, 2), Kind.Snake, " snake")
        drawEntry(screen, at(13, 2), Kind.LeftWalker, " ")
        drawEntry(screen, HERE, Kind.RightWalker, " walkers")
    } else {
        screen.put(at(11, 69), Q_PEN, "Q")
        screen.put(HERE, Ink.White, " you")
        drawEntry(screen, at(12, 69), Kind.GreenBall, " green ball")
        drawEntry(screen, at(13, 69), Kind.FirstImp, " ")
        drawEntry(screen, HERE, Kind.SecondImp, " imps")
    }
}
