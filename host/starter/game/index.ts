import type { Game } from "../game"
import { INFO } from "./game.packed"
import { pictureView } from "./pictureview"
import { start, State } from "./rules"
import { textView } from "./textview"

export const game: Game<State> = {
    info: INFO,
    start: start,
    textView: textView,
    pictureView: pictureView,
}
