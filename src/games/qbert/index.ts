import type { Game } from "../game"
import { Scene } from "./art.packed"
import { CLASSIC } from "./classic"
import { CLASSIC_LAYOUT } from "./drawings.packed"
import { INFO } from "./game.packed"
import { createPictureView } from "./pictureview"
import { createQbert } from "./rules"
import type { Qbert } from "./state"
import { createTextView } from "./textview"

export const game: Game<Qbert> = {
    info: INFO,
    start: setup => createQbert(CLASSIC, setup, 1, undefined),
    textView: (play, screen, best) => createTextView(play, screen, best, CLASSIC_LAYOUT),
    pictureView: (play, stage, best, hands) =>
        createPictureView(play, stage, best, hands, Scene.Classic),
}
