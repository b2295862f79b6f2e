// What the four face buttons do, for each way in which a board may have them laid out.
import { enumOf } from "#pack"
import { Key } from "../input/keys"

export const Face = enumOf(["A", "B", "X", "Y"])

/** By `Face`, the way that each fires. A diamond has Y at the top and A at the bottom. */
export const DIAMOND_SHOTS = Uint8Array.of(Key.AimDown, Key.AimRight, Key.AimLeft, Key.AimUp)
export const COLUMN_SHOTS = Uint8Array.of(Key.AimUp, Key.AimLeft, Key.AimRight, Key.AimDown)

const [TOP_LEFT, BOTTOM_LEFT, TOP_RIGHT, BOTTOM_RIGHT] = [Face.A, Face.B, Face.X, Face.Y].map(
    face => 1 << face,
)

/** The key for each set of four contacts that is closed together. Any other set has none. */
export function keysBySet(table: Record<number, Key>): Uint8Array {
    return Uint8Array.from({ length: 16 }, (_, set) => table[set] ?? Key.None)
}

/** A corner is the push that hops towards it, and the two of a side fire that way. */
export const CORNERS_IN_PLAY = keysBySet({
    [TOP_LEFT]: Key.StickLeft,
    [TOP_RIGHT]: Key.StickUp,
    [BOTTOM_LEFT]: Key.StickDown,
    [BOTTOM_RIGHT]: Key.StickRight,
    [TOP_LEFT | TOP_RIGHT]: Key.AimUp,
    [BOTTOM_LEFT | BOTTOM_RIGHT]: Key.AimDown,
    [TOP_LEFT | BOTTOM_LEFT]: Key.AimLeft,
    [TOP_RIGHT | BOTTOM_RIGHT]: Key.AimRight,
})

/** A and B are what the hints call them. X and Y go up and down, and the two of a side go that way. */
export const CORNERS_IN_MENUS = keysBySet({
    [TOP_LEFT]: Key.ButtonA,
    [BOTTOM_LEFT]: Key.ButtonB,
    [TOP_RIGHT]: Key.StickUp,
    [BOTTOM_RIGHT]: Key.StickDown,
    [TOP_LEFT | BOTTOM_LEFT]: Key.StickLeft,
    [TOP_RIGHT | BOTTOM_RIGHT]: Key.StickRight,
})
