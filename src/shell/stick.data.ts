import { PadButton } from "../cabinet/protocol"
import { Key } from "../input/keys"

const { Up, Down, Left, Right } = PadButton

/** The key for each set of the stick's four switches. Any other set is no way at all. */
function ways(table: Record<number, Key>): Uint8Array {
    return Uint8Array.from({ length: 16 }, (_, switches) => table[switches] ?? Key.None)
}

const ONE_SWITCH = {
    [Up]: Key.StickUp,
    [Down]: Key.StickDown,
    [Left]: Key.StickLeft,
    [Right]: Key.StickRight,
}

export const WAYS = ways(ONE_SWITCH)

/** With the stick turned 45 degrees clockwise, a push straight up closes its up and left switches. */
export const TURNED_WAYS = ways({
    ...ONE_SWITCH,
    [Up | Left]: Key.StickUp,
    [Down | Right]: Key.StickDown,
    [Down | Left]: Key.StickLeft,
    [Up | Right]: Key.StickRight,
})

/** Where the four ways are the diagonals, a push towards a corner goes there as well. */
export const CORNER_WAYS = ways({
    ...ONE_SWITCH,
    [Up | Right]: Key.StickUp,
    [Down | Left]: Key.StickDown,
    [Up | Left]: Key.StickLeft,
    [Down | Right]: Key.StickRight,
})
