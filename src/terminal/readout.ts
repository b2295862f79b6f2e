import { blanks } from "../common/text"
import { at, Screen } from "./screen"

/** Shows a short text at one place, and sends it only when it has changed. */
export type Readout = (pen: number, text: string) => void

export function createReadout(screen: Screen, row: number, column: number): Readout {
    let shown = ""
    return (pen, text) => {
        if (text === shown) return
        screen.put(at(row, column), pen, text + blanks(shown.length - text.length))
        shown = text
    }
}
