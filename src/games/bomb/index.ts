import type { Box } from "../../cabinet/cabinet"
import { CONTACT_KEY } from "../../cabinet/layout"
import { Key } from "../../terminal/keys"
import type { Game } from "../game"
import { createBoxView, workContact } from "./boxview"
import { createBomb, Bomb } from "./rules"
import { createBombSetUp } from "./setupview"
import { createBombView } from "./view"

/** Six to a module: the keys of its buttons, in their order. */
const BUTTON_KEYS = hex`
    31 32 33 34 35 36  31 32 33 34 00 00  31 32 33 34 00 00
    80 81 82 83 0d 00  80 81 82 83 0d 00  00 00 00 00 0d 00`

function work(bomb: Bomb, key: number, now: number): boolean {
    const first = bomb.focus * 6
    const index = BUTTON_KEYS.indexOf(key, first, first + 6)
    if (index >= 0) bomb.press(bomb.focus, index - first, now)
    else if (key === Key.Tab) bomb.focusNext(now)
    else if (key >= CONTACT_KEY) workContact(bomb, (key - CONTACT_KEY) >> 1, (key & 1) === 1, now)
    else return false
    return true
}

export function bombIn(box: Box): Game<Bomb> {
    const setUp = createBombSetUp()
    return {
        name: "Bomb",
        instructions: box.hasSwitches
            ? `A game for two. One has the bomb, the other has
the manual (qbert manual), and you talk.
Set it up with the switches on the box.
Then g or the pause button arms it.`
            : `A game for two. One has the bomb, the other has
the manual (qbert manual), and you talk.
Set it up with the arrows, and arm it with g.`,
        setUp: box.hasSwitches ? undefined : setUp,
        standalone: box.wired,
        start: seed => createBomb(seed, createBoxView(box, setUp.flags)),
        key: work,
        view: (bomb, screen) => createBombView(bomb, screen),
    }
}
