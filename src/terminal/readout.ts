import { at, blanks, Screen } from "./screen"

/** A place on the screen for a short text, which is sent only when it changes. */
export class Readout {
    private shown = ""

    constructor(
        private readonly screen: Screen,
        private readonly row: number,
        private readonly column: number,
    ) {}

    show(pen: number, text: string): void {
        if (text === this.shown) return
        this.screen.put(
            at(this.row, this.column),
            pen,
            text + blanks(this.shown.length - text.length),
        )
        this.shown = text
    }
}

/** Such as `1:05`. */
export function clockText(seconds: number): string {
    return `${Math.idiv(seconds, 60)}:${Math.idiv(seconds, 10) % 6}${seconds % 10}`
}
