import type { Game } from "../game"
import { INFO } from "./game.packed"
import { createPictureView } from "./pictureview"
import { createShooter, Shooter } from "./rules"
import { createTextView } from "./textview"

export const game: Game<Shooter> = {
    info: INFO,
    start: createShooter,
    textView: createTextView,
    pictureView: createPictureView,
}
