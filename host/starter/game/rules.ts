import { NEVER } from "../../common/time"
import type { Play, Setup } from "../play"
import { Random } from "../random"
import { Action, Tune } from "./game.packed"

export const COLUMNS = 7
/** The basket is in the last row. */
export const ROWS = 6

export interface State extends Play {
    basket: number
    gemColumn: number
    gemRow: number
}

export function start(setup: Setup): State {
    const random = new Random(setup.seed)
    const play: State = {
        act,
        advance,
        due: 600,
        score: 0,
        level: 1,
        lives: 3,
        over: false,
        basket: 3,
        gemColumn: random.below(COLUMNS),
        gemRow: 0,
    }

    function act(action: Action): void {
        const wanted = play.basket + (action === Action.Left ? -1 : 1)
        if (wanted >= 0 && wanted < COLUMNS) play.basket = wanted
    }

    function advance(): void {
        if (play.gemRow < ROWS - 1) play.gemRow++
        else land()
        play.due = play.over ? NEVER : play.due + Math.max(120, 400 - 40 * play.level)
    }

    function land(): void {
        const isCaught = play.gemColumn === play.basket
        setup.sound(isCaught ? Tune.Catch : Tune.Miss)
        if (isCaught) play.score += 10
        else play.lives--
        play.level = 1 + Math.idiv(play.score, 50)
        play.over = play.lives === 0
        if (play.over) return
        play.gemColumn = random.below(COLUMNS)
        play.gemRow = 0
    }

    return play
}
