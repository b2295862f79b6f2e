import { blanks } from "../../common/text"
import { at, Ink, Paper, Screen } from "../../terminal/screen"
import type { Capacitor } from "./modules/capacitor"
import type { Memory } from "./modules/memory"
import type { Module } from "./modules/module"
import type { Morse } from "./modules/morse"
import type { Password } from "./modules/password"
import type { Simon } from "./modules/simon"
import type { Wires } from "./modules/wires"
import { SIMON_COLOURS } from "./tables"

/** Draws a module's face, 6 lines of 23 columns at most, over whatever it showed before. */
type Face = (screen: Screen, module: never, row: number, column: number) => void

/** The colours' letters, in the order of `Ink`. */
const INK_LETTERS = " RGYB  W"
const GAUGE = "####################"

function drawWires(screen: Screen, wires: Wires, row: number, column: number): void {
    for (let i = 0; i < wires.colours.length; i++) {
        const wire = (wires.cut & (1 << i)) === 0 ? "===============" : "======~ ~======"
        const ink = INK_LETTERS.indexOf(wires.colours[i])
        screen.put(at(row + i, column), ink, `${i + 1} ${wires.colours[i]} o${wire}o`)
    }
}

function drawSimon(screen: Screen, simon: Simon, row: number, column: number): void {
    const lit = simon.lit < 0 ? " " : SIMON_COLOURS[simon.lit]
    const paper = INK_LETTERS.indexOf(lit) << 3
    screen.put(at(row + 1, column + 6), Ink.White | paper, `(   ${lit}   )`)
    screen.put(
        at(row + 5, column),
        Ink.White,
        `stage ${simon.stage}/${simon.sequence.length}   pressed ${simon.entered}`,
    )
}

function drawMemory(screen: Screen, memory: Memory, row: number, column: number): void {
    const labels = memory.labels.toString()
    screen.put(at(row + 1, column + 5), Ink.White | Paper.Blue, ` display ${memory.display} `)
    screen.put(
        at(row + 3, column),
        Ink.Yellow,
        ` [${labels[0]}]  [${labels[1]}]  [${labels[2]}]  [${labels[3]}]`,
    )
    screen.put(at(row + 5, column), Ink.White, `stage ${memory.stage + 1}/5`)
}

function drawPassword(screen: Screen, password: Password, row: number, column: number): void {
    const word = password.reading().toString()
    const left = blanks(3 * password.chosen)
    const right = blanks(12 - left.length)
    screen.put(at(row + 1, column + 4), Ink.Yellow, `${left}^${right}`)
    screen.put(
        at(row + 2, column + 2),
        Ink.White | Paper.Blue,
        `| ${word[0]}  ${word[1]}  ${word[2]}  ${word[3]}  ${word[4]} |`,
    )
    screen.put(at(row + 3, column + 4), Ink.Yellow, `${left}v${right}`)
}

function drawMorse(screen: Screen, morse: Morse, row: number, column: number): void {
    screen.put(
        at(row + 1, column + 6),
        morse.lit ? Ink.White | Paper.Yellow : Ink.White,
        morse.lit ? "( ##### )" : "(       )",
    )
    screen.put(at(row + 3, column + 5), Ink.White, `< ${morse.frequency()} kHz >`)
}

function drawCapacitor(screen: Screen, capacitor: Capacitor, row: number, column: number): void {
    const { percent, held } = capacitor
    const bar = GAUGE.slice(0, Math.idiv(percent, 5))
    screen.put(
        at(row + 1, column),
        percent < 70 ? Ink.Green : Ink.Red,
        `[${bar}${blanks(GAUGE.length - bar.length)}]`,
    )
    screen.put(
        at(row + 3, column + 4),
        Ink.White,
        `${percent}% ${held ? "draining" : "charging"}  `,
    )
}

/** By `Part`. */
const FACES: Face[] = [drawWires, drawSimon, drawMemory, drawPassword, drawMorse, drawCapacitor]

export function drawModule(
    screen: Screen,
    part: number,
    module: Module,
    row: number,
    column: number,
): void {
    FACES[part](screen, module as never, row, column)
}
