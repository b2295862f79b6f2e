import type { Game } from "../game"
import { Scene } from "../qbert/art.packed"
import { ARCADE_LAYOUT } from "../qbert/drawings.packed"
import { createPictureView } from "../qbert/pictureview"
import { createQbert } from "../qbert/rules"
import type { Qbert } from "../qbert/state"
import { createTextView } from "../qbert/textview"
import { INFO } from "./game.packed"
import { pilot } from "./pilot"
import { ARCADE } from "./ruleset"

export const game: Game<Qbert> = {
    info: INFO,
    start: setup =>
        setup.demo
            ? createQbert(ARCADE, setup, 1, pilot)
            : createQbert(ARCADE, setup, 1 + setup.settings[0], undefined),
    textView: (play, screen, best) => createTextView(play, screen, best, ARCADE_LAYOUT),
    pictureView: (play, stage, best, hands) =>
        createPictureView(play, stage, best, hands, Scene.Arcade),
}
