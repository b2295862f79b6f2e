// A pad with no stick, but a button at each corner of the screen. layouts.data.ts has their keys.
import * as ds from "@devicescript/core"
import type { Loop } from "../loop/loop"
import { PadButton } from "../cabinet/protocol"
import { Trait } from "../games/game"
import { Device } from "../input/device"
import { PAD_REPEAT_MILLIS } from "../input/echoes"
import { Key } from "../input/keys"
import { Priority } from "../loop/tuning"
import { CORNERS_IN_MENUS, CORNERS_IN_PLAY, Face } from "./layouts.packed"
import type { StickListener } from "./stick"

/** Corners that go down within this time are one press. A hop does not wait for it. */
const CHORD_MILLIS = 60
/** A press that lasts this long pauses a game. In a menu it starts to repeat. */
const HOLD_MILLIS = 600

/** Some `PadButton`s as a bit for each `Face`. */
function cornersOf(buttons: number): number {
    const left = (buttons & (PadButton.A | PadButton.B)) >> 4
    const right = (buttons & (PadButton.X | PadButton.Y)) >> 8
    return left | right
}

/** Returns what takes the `PadButton`s that are down, and those of them that have just been pressed. */
export function createCorners(
    loop: Loop,
    listener: StickListener,
): (buttons: number, fresh: number) => void {
    const { playing } = listener
    let held = 0
    /** The corners of a press that others may still join. */
    let gathered = 0
    /** The corners of the last press, and the key that holding them gives. */
    let pressed = 0
    let holdKey = Key.None
    let wasInPlay = false
    const setAlarm = loop.alarm(Priority.Player, now =>
        gathered === 0 ? hold(now) : finishPress(now),
    )

    function press(key: Key): void {
        listener.press(key, Device.Corners, Key.Count + pressed)
    }

    function finishPress(now: number): void {
        wasInPlay = playing() !== undefined
        pressed = gathered
        gathered = 0
        const key: Key = (wasInPlay ? CORNERS_IN_PLAY : CORNERS_IN_MENUS)[pressed]
        const repeats = key === Key.StickUp || key === Key.StickDown
        holdKey = wasInPlay ? Key.ButtonMenu : repeats ? key : Key.None
        setAlarm(now + HOLD_MILLIS)
        // A game may ask for A by name, as the shooter does between levels.
        if (wasInPlay && pressed === 1 << Face.A) press(Key.ButtonA)
        if (key !== Key.None) press(key)
    }

    function hold(now: number): void {
        const isInPlay = playing() !== undefined
        if (held !== pressed || holdKey === Key.None || isInPlay !== wasInPlay) return
        press(holdKey)
        setAlarm(now + PAD_REPEAT_MILLIS)
    }

    return (buttons, fresh) => {
        held = cornersOf(buttons)
        if (cornersOf(fresh) === 0) return
        const now = ds.millis()
        if (gathered === 0) setAlarm(now + CHORD_MILLIS)
        gathered |= cornersOf(fresh)
        if (((playing()?.traits ?? 0) & Trait.Diagonal) !== 0) finishPress(now)
    }
}
