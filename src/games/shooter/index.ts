import { Key } from "../../terminal/keys"
import type { Game } from "../game"
import { SHOOT } from "./field"
import { createShooter, Shooter } from "./rules"
import { createShooterView } from "./view"

/** Four to a group, in `Way` order: w d s a, i l k j, and the arrows. */
const ACTION_KEYS = hex`77 64 73 61  69 6c 6b 6a  80 82 81 83`

function command(play: Shooter, key: number, now: number): boolean {
    const index = ACTION_KEYS.indexOf(key)
    if (index >= 0) play.order(index < SHOOT ? index : SHOOT + (index & 3), now)
    else if (key === Key.Enter) play.confirm(now)
    else return false
    return true
}

export const shooter: Game<Shooter> = {
    name: "Shooter",
    instructions: `Clear ten maps, one turn at a time. After each
step or shot, every enemy takes a step towards
you, and one that gets next to you wins.

w a s d   step
i j k l   shoot, and so do the arrows

Every map can be won. Can you beat par?`,
    start: seed => createShooter(seed),
    key: command,
    view: (play, screen) => createShooterView(play, screen),
}
