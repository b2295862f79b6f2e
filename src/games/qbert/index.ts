import type { Screen, View } from "../../terminal/screen"
import type { Game } from "../game"
import { ARCADE } from "./arcade"
import { CLASSIC } from "./classic"
import { pilot } from "./pilot"
import { createQbert, Qbert } from "./rules"
import { createQbertView } from "./view"

/** Four to a group, in `Direction` order: w a s d, 9 7 1 3, and the arrows up, left, down, right. */
const HOP_KEYS = hex`77 61 73 64  39 37 31 33  80 83 81 82`

function steer(play: Qbert, key: number, now: number): boolean {
    const index = HOP_KEYS.indexOf(key)
    if (index < 0) return false
    play.steer(index & 3, now)
    return true
}

function view(play: Qbert, screen: Screen): View {
    return createQbertView(play, screen)
}

export const qbert: Game<Qbert> = {
    name: "Q*bert",
    instructions: `Hop on every square of the pyramid, and keep
clear of the edge, the balls and the snake.
You have four lives and two minutes.

a  up-left      w  up-right
s  down-left    d  down-right

The arrows hop too, and so do 7 9 1 3.`,
    silent: true,
    instant: true,
    start: seed => createQbert(CLASSIC, seed),
    key: steer,
    view: view,
}

export const qbertArcade: Game<Qbert> = {
    name: "Q*bert Arcade",
    instructions: `Give all 28 cubes the target colour. Catch what
is green, dodge the rest, and ride a disc when
the snake is at your heels.

a  up-left      w  up-right
s  down-left    d  down-right

The arrows hop too, and so do 7 9 1 3.`,
    instant: true,
    start: seed => createQbert(ARCADE, seed),
    demo: seed => {
        const play = createQbert(ARCADE, seed)
        play.pilot = pilot
        return play
    },
    key: steer,
    view: view,
}
