import { at, blanks, Screen } from "./screen"

/** A place on the screen for a short text, which is sent only when it changes. */
export interface Readout {
    show(pen: number, text: string): void
}

export function createReadout(screen: Screen, row: number, column: number): Readout {
    let shown = ""

    function show(pen: number, text: string): void {
        if (text === shown) return
        screen.put(at(row, column), pen, text + blanks(shown.length - text.length))
        shown = text
    }

    return { show }
}

/** Such as `1:05`. */
export function clockText(seconds: number): string {
    return `${Math.idiv(seconds, 60)}:${Math.idiv(seconds, 10) % 6}${seconds % 10}`
}
