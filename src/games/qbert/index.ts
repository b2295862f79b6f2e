import type { Game } from "../game"
import { Qbert } from "./rules"
import { QbertView } from "./view"

/** Four to a group, in `Direction` order: w a s d, 9 7 1 3, and the arrows up, left, down, right. */
const HOP_KEYS = hex`77 61 73 64  39 37 31 33  80 83 81 82`

function steer(play: Qbert, key: number, now: number): boolean {
    const index = HOP_KEYS.indexOf(key)
    if (index < 0) return false
    play.steer(index & 3, now)
    return true
}

export const qbert: Game<Qbert> = {
    name: "Q*bert",
    number: 1,
    instructions: `Hop on every square of the pyramid, and keep
clear of the edge, the balls and the snake.
You have four lives and two minutes.

a  up-left      w  up-right
s  down-left    d  down-right

The arrows hop too, and so do 7 9 1 3.`,
    start: seed => new Qbert(seed),
    key: steer,
    view: (play, screen) => new QbertView(play, screen),
}
