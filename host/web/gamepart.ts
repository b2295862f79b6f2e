// A game that has the box brings its own part of the page, in host/games/ID/page/index.ts.
import type { Mode } from "../../src/shell/mode"

export interface GamePart {
    /** Takes the place of the panel and the pads while the game is on. */
    readonly box: HTMLElement
    /** Stands beside the title while the game is chosen there. */
    readonly note: HTMLElement
    /** `face` is what the game has last given to `showOnPage`. */
    show(face: Uint8Array, mode: Mode): void
}

export type FitPart = (setContact: (contact: number, closed: boolean) => void) => GamePart
