import * as ds from "@devicescript/core"
import { PadButton } from "../cabinet/protocol"
import type { Scheduler } from "../cabinet/cabinet"
import { NEVER } from "../common/time"
import { GameInfo, Trait } from "../games/game"
import { Key, NO_ACTION } from "../input/keys"
import { createCorners } from "./corners"
import { COLUMN_SHOTS, DIAMOND_SHOTS, Face } from "./layouts.packed"
import { TURNED_WAYS, WAYS } from "./stick.packed"

const SWITCHES = PadButton.Up | PadButton.Down | PadButton.Left | PadButton.Right
/** A contact that closes again this soon after a change is bouncing. */
const BOUNCE_MILLIS = 30
/** A way that the stick has rolled into, and not been pushed into from rest, must last this long. */
const STEADY_MILLIS = 35
/** And after a diagonal this long, as a thumb lets go of its two switches unevenly. */
const AFTER_DIAGONAL_MILLIS = 80
const FIRST_REPEAT_MILLIS = 260
const REPEAT_MILLIS = 110

export interface StickListener {
    press(key: Key): void
    /** The game that has the keys just now, if any. */
    playing(): GameInfo | undefined
}

/** Turns a pad's buttons into keys. Returns what takes the `PadButton`s that are down. */
export function createStick(
    scheduler: Scheduler,
    listener: StickListener,
): (buttons: number) => void {
    const { press } = listener
    let held = 0
    /** The buttons that have been down during the last burst of changes. */
    let recent = 0
    let changedAt = 0
    let way = Key.None
    let pressedWay = Key.None
    let repeatAt = 0
    let repeating = false
    const setAlarm = scheduler.createAlarm(pressWay)
    const moveCorners = createCorners(scheduler, listener)

    function canAim(): boolean {
        return (listener.playing()?.keys[Key.AimUp] ?? NO_ACTION) !== NO_ACTION
    }

    function pressWay(now: number): void {
        const aims = (held & (PadButton.A | PadButton.HasFourButtons)) === PadButton.A && canAim()
        repeating = way === pressedWay
        pressedWay = way
        repeatAt = now + (repeating ? REPEAT_MILLIS : FIRST_REPEAT_MILLIS)
        press(aims ? way + Key.AimUp - Key.StickUp : way)
        setAlarm(repeatAt)
    }

    function moveStick(before: number, now: number): void {
        const upright = ((listener.playing()?.traits ?? 0) & Trait.Diagonal) === 0
        const turned = upright && (held & PadButton.IsDiagonal) !== 0
        const fromRest = (recent & SWITCHES) === 0
        if (fromRest) pressedWay = Key.None
        way = (turned ? TURNED_WAYS : WAYS)[held & SWITCHES]
        if (way === Key.None) {
            // A repeat may be waiting in the game for its turn, and must not outlast the push.
            if (repeating) press(Key.StickCentre)
            repeating = false
            setAlarm(NEVER)
        } else if (fromRest && !turned) pressWay(now)
        else {
            const steadyAt =
                now + ((before & (before - 1)) === 0 ? STEADY_MILLIS : AFTER_DIAGONAL_MILLIS)
            setAlarm(way === pressedWay ? Math.max(repeatAt, steadyAt) : steadyAt)
        }
    }

    function pressButtons(fresh: number): void {
        // The button may pause the game, which would then miss the stick being let go.
        if (repeating) press(Key.StickCentre)
        const fires = (held & PadButton.HasFourButtons) !== 0 && canAim()
        const shots = (held & PadButton.IsColumn) === 0 ? DIAMOND_SHOTS : COLUMN_SHOTS
        if ((fresh & (PadButton.Menu | PadButton.Select)) !== 0) press(Key.ButtonMenu)
        if ((fresh & PadButton.A) !== 0) press(Key.ButtonA)
        if ((fresh & PadButton.B) !== 0) press(fires ? shots[Face.B] : Key.ButtonB)
        if ((fresh & PadButton.A) !== 0 && fires) press(shots[Face.A])
        if ((fresh & PadButton.X) !== 0) press(shots[Face.X])
        if ((fresh & PadButton.Y) !== 0) press(shots[Face.Y])
    }

    return buttons => {
        const now = ds.millis()
        const before = held
        recent = now - changedAt < BOUNCE_MILLIS ? recent | before : before
        changedAt = now
        held = buttons
        if ((buttons & PadButton.IsCorners) !== 0) return moveCorners(buttons, buttons & ~recent)
        if (((buttons ^ before) & SWITCHES) !== 0) moveStick(before & SWITCHES, now)
        if ((buttons & ~recent & ~SWITCHES) !== 0) pressButtons(buttons & ~recent)
    }
}
