import * as ds from "@devicescript/core"
import { PadButton } from "../cabinet/protocol"
import type { Loop } from "../loop/loop"
import { NEVER } from "../common/time"
import { GameInfo, Trait } from "../games/game"
import { Device } from "../input/device"
import { PAD_REPEAT_MILLIS } from "../input/echoes"
import { Key, NO_ACTION } from "../input/keys"
import { Priority } from "../loop/tuning"
import { createCorners } from "./corners"
import { COLUMN_SHOTS, DIAMOND_SHOTS, Face } from "./layouts.packed"
import { CORNER_WAYS, TURNED_WAYS, WAYS } from "./stick.packed"

const SWITCHES = PadButton.Up | PadButton.Down | PadButton.Left | PadButton.Right
/** A contact that closes again this soon after a change is bouncing. */
const BOUNCE_MILLIS = 30
/** The two switches of a push towards a corner close within this time. */
const CORNER_MILLIS = 50
/** A way that the stick has rolled into, and not been pushed into from rest, must last this long. */
const STEADY_MILLIS = 35
/** And into or out of a diagonal this long, as a thumb works its two switches unevenly. */
const DIAGONAL_MILLIS = 80
/** A stick that is held begins to repeat after this time. */
const REPEAT_DELAY_MILLIS = 260

/** How a player pushes in a game whose ways are the diagonals. */
enum Habit {
    Unknown,
    Straight,
    Corners,
}

export interface StickListener {
    /** See `Controls` for `source`. */
    press(key: Key, device: Device, source: number): void
    /** The game that has the keys just now, if any. */
    playing(): GameInfo | undefined
}

/** Takes the `PadButton`s that are down, and whether the pad is the board's own. */
export type Stick = (buttons: number, isOnBoard: boolean) => void

function isCorner(switches: number): boolean {
    return (switches & (switches - 1)) !== 0
}

function deviceOf(facts: number): Device {
    if ((facts & PadButton.IsDiagonal) !== 0) return Device.DiagonalStick
    if ((facts & PadButton.HasFourButtons) === 0) return Device.Stick
    return (facts & PadButton.IsColumn) === 0 ? Device.FourButtons : Device.Column
}

/** Turns a pad's buttons into keys. */
export function createStick(loop: Loop, listener: StickListener): Stick {
    let held = 0
    /** The buttons that have been down during the last burst of changes. */
    let recent = 0
    let changedAt = 0
    /** The switches of a push from rest that a second one may still join. */
    let gathered = 0
    let habit = Habit.Unknown
    let way = Key.None
    let pressedWay = Key.None
    let repeatAt = 0
    let repeating = false
    const setAlarm = loop.alarm(Priority.Player, now =>
        gathered === 0 ? pressWay(now) : endWait(now),
    )
    const moveCorners = createCorners(loop, listener)

    function press(key: Key, source = key): void {
        listener.press(key, deviceOf(held), source)
    }

    /** A repeat may be waiting in the game for its turn, and must not outlast the push. */
    function endRepeats(): void {
        if (repeating && listener.playing() !== undefined) press(Key.StickCentre)
    }

    function canAim(): boolean {
        return (listener.playing()?.keys[Key.AimUp] ?? NO_ACTION) !== NO_ACTION
    }

    function pressWay(now: number): void {
        const aims = (held & (PadButton.A | PadButton.HasFourButtons)) === PadButton.A && canAim()
        repeating = way === pressedWay
        pressedWay = way
        repeatAt = now + (repeating ? PAD_REPEAT_MILLIS : REPEAT_DELAY_MILLIS)
        press(aims ? way + Key.AimUp - Key.StickUp : way)
        setAlarm(repeatAt)
    }

    function waysInUse(): Buffer {
        const isTurned = (held & PadButton.IsDiagonal) !== 0
        const goesDiagonally = ((listener.playing()?.traits ?? 0) & Trait.Diagonal) !== 0
        if (isTurned === goesDiagonally) return WAYS
        return isTurned ? TURNED_WAYS : CORNER_WAYS
    }

    function moveStick(before: number, isOnBoard: boolean, now: number): void {
        const switches = held & SWITCHES
        const ways = waysInUse()
        if (ways === CORNER_WAYS && isCorner(switches)) habit = Habit.Corners
        if (gathered === 0 && (recent & SWITCHES) !== 0) return roll(before, ways, now)
        // Waiting for a second switch delays each hop, which a cabinet's player is spared if it is no use.
        const isStraight =
            ways === CORNER_WAYS ? isOnBoard && habit === Habit.Straight : ways === WAYS
        const isFirst = gathered === 0
        gathered |= switches
        if (isStraight || isCorner(gathered)) push(ways, now)
        else if (isFirst) setAlarm(now + CORNER_MILLIS)
    }

    function push(ways: Buffer, now: number): void {
        way = ways[gathered]
        gathered = 0
        pressedWay = Key.None
        if (way === Key.None) setAlarm(NEVER)
        else pressWay(now)
    }

    /** No second switch has come. The first may have been let go by now. */
    function endWait(now: number): void {
        const ways = waysInUse()
        if (ways === CORNER_WAYS && habit === Habit.Unknown) habit = Habit.Straight
        push(ways, now)
        roll(0, ways, now)
    }

    function roll(before: number, ways: Buffer, now: number): void {
        const switches = held & SWITCHES
        way = ways[switches]
        if (way === Key.None) {
            endRepeats()
            repeating = false
            return setAlarm(NEVER)
        }
        const isDiagonal = isCorner(before) || isCorner(switches)
        const steadyAt = now + (isDiagonal ? DIAGONAL_MILLIS : STEADY_MILLIS)
        setAlarm(way === pressedWay ? Math.max(repeatAt, steadyAt) : steadyAt)
    }

    function pressButtons(fresh: number): void {
        // The button may pause the game, which would then miss the stick being let go.
        endRepeats()
        const fires = (held & PadButton.HasFourButtons) !== 0 && canAim()
        const shots = (held & PadButton.IsColumn) === 0 ? DIAMOND_SHOTS : COLUMN_SHOTS
        if ((fresh & (PadButton.Menu | PadButton.Select)) !== 0) press(Key.ButtonMenu)
        if ((fresh & PadButton.A) !== 0) press(Key.ButtonA)
        if ((fresh & PadButton.B) !== 0) press(fires ? shots[Face.B] : Key.ButtonB, Key.ButtonB)
        if ((fresh & PadButton.A) !== 0 && fires) press(shots[Face.A], Key.ButtonA)
        if ((fresh & PadButton.X) !== 0) press(shots[Face.X])
        if ((fresh & PadButton.Y) !== 0) press(shots[Face.Y])
    }

    return (buttons, isOnBoard) => {
        const now = ds.millis()
        const before = held
        recent = now - changedAt < BOUNCE_MILLIS ? recent | before : before
        changedAt = now
        held = buttons
        if ((buttons & PadButton.IsCorners) !== 0) return moveCorners(buttons, buttons & ~recent)
        if (((buttons ^ before) & SWITCHES) !== 0) moveStick(before & SWITCHES, isOnBoard, now)
        if ((buttons & ~recent & ~SWITCHES) !== 0) pressButtons(buttons & ~recent)
    }
}
