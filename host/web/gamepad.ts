import { PadButton } from "../../src/cabinet/protocol"

const { A, B, X, Y, Select, Menu, Up, Down, Left, Right, HasFourButtons } = PadButton
/** By the buttons' numbers in the Gamepad API's standard layout. */
const BUTTONS = { 0: A, 1: B, 2: X, 3: Y, 8: Select, 9: Menu }
const D_PAD = { 12: Up, 13: Down, 14: Left, 15: Right }
const POLL_MILLIS = 8
/** A stick is pushed from this far out, and stays so until it is back within the second figure. */
const [PUSHED, RELEASED] = [0.55, 0.4]
/** Likewise for the share of a push that must lie along an axis. A diagonal is 30 degrees wide. */
const [ALONG, STILL_ALONG] = [0.5, 0.4]

/** Chrome gives an unknown controller's d-pad as this axis: from -1 to 1 round the clock, or more at rest. */
const HAT_AXIS = 9
const HAT_WAYS = [Up, Up | Right, Right, Down | Right, Down, Down | Left, Left, Up | Left]

function stickWays(x: number, y: number, before: number): number {
    const length = Math.hypot(x, y)
    if (length < (before & (Up | Down | Left | Right) ? RELEASED : PUSHED)) return 0
    const way = (amount: number, bit: number): number =>
        amount > length * (before & bit ? STILL_ALONG : ALONG) ? bit : 0
    return way(-x, Left) | way(x, Right) | way(-y, Up) | way(y, Down)
}

/** Returns what reads one device. */
function createReader(): (pad: Gamepad) => number {
    /** An unknown device may be a pedal or a throttle, so an axis counts once it has been seen at rest. */
    const hasRested = [false, false]
    let hasHat = false
    let stick = 0
    return ({ mapping, axes, buttons }) => {
        const isStandard = mapping === "standard"
        const [x, y] = hasRested.map((_, axis) => {
            hasRested[axis] ||= isStandard || Math.abs(axes[axis]) < RELEASED
            return hasRested[axis] ? axes[axis] : 0
        })
        hasHat ||= !isStandard && axes[HAT_AXIS] > 1
        stick = stickWays(x, y, stick)
        const hat = hasHat ? (HAT_WAYS[Math.round((axes[HAT_AXIS] + 1) * 3.5)] ?? 0) : 0
        return Object.entries(isStandard ? { ...BUTTONS, ...D_PAD } : BUTTONS).reduce(
            (bits, [index, bit]) => (buttons[Number(index)]?.pressed ? bits | bit : bits),
            stick | hat,
        )
    }
}

/** Passes game controllers on as `PadButton`s, which the firmware takes as it does a stick of its own. */
export function watchGamepads(onChange: (buttons: number) => void): void {
    const readers: ReturnType<typeof createReader>[] = []
    let held = 0
    let facts = 0
    let timer: ReturnType<typeof setInterval> | undefined

    function poll(): void {
        let now = 0
        navigator.getGamepads().forEach((pad, index) => {
            const down = pad ? (readers[index] ??= createReader())(pad) : 0
            // One that has no Menu needs its B to pause with.
            if (pad && down !== 0) facts = pad.buttons.length > 9 ? HasFourButtons : 0
            now |= down
        })
        if (now !== held) onChange(now | facts)
        held = now
    }

    addEventListener("gamepadconnected", ({ gamepad }) => {
        readers[gamepad.index] = createReader()
        timer ??= setInterval(poll, POLL_MILLIS)
    })
}
