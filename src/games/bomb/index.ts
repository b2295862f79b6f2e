import type { Game } from "../game"
import { createBoxView } from "./boxview"
import { INFO } from "./game.packed"
import { Bomb, createBomb } from "./rules"
import { createTextView } from "./textview"

export const game: Game<Bomb> = {
    info: INFO,
    start: createBomb,
    textView: createTextView,
    boxView: createBoxView,
}
