import { PadButton } from "../cabinet/protocol"
import { Key } from "../input/keys"
import { keysBySet } from "./layouts.data"

const { Up, Down, Left, Right } = PadButton

const ONE_SWITCH = {
    [Up]: Key.StickUp,
    [Down]: Key.StickDown,
    [Left]: Key.StickLeft,
    [Right]: Key.StickRight,
}

/** The key for each set of the stick's four switches. */
export const WAYS = keysBySet(ONE_SWITCH)

/** With the stick turned 45 degrees clockwise, a push straight up closes its up and left switches. */
export const TURNED_WAYS = keysBySet({
    ...ONE_SWITCH,
    [Up | Left]: Key.StickUp,
    [Down | Right]: Key.StickDown,
    [Down | Left]: Key.StickLeft,
    [Up | Right]: Key.StickRight,
})

/** Where the four ways are the diagonals, a push towards a corner goes there as well. */
export const CORNER_WAYS = keysBySet({
    ...ONE_SWITCH,
    [Up | Right]: Key.StickUp,
    [Down | Left]: Key.StickDown,
    [Up | Left]: Key.StickLeft,
    [Down | Right]: Key.StickRight,
})
