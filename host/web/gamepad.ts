import { PadButton } from "../../src/cabinet/protocol"

const { A, B, X, Y, Select, Menu, Up, Down, Left, Right } = PadButton
/** By the buttons' numbers in the Gamepad API's standard layout. */
const BUTTONS = {
    0: A,
    1: B,
    2: X,
    3: Y,
    8: Select,
    9: Menu,
    12: Up,
    13: Down,
    14: Left,
    15: Right,
}
const POLL_MILLIS = 8
/** A stick is pushed from this far out, and stays so until it is back within the second figure. */
const [PUSHED, RELEASED] = [0.55, 0.4]

function read({ buttons, axes: [x = 0, y = 0] }: Gamepad, before: number): number {
    const way = (amount: number, bit: number): number =>
        amount > (before & bit ? RELEASED : PUSHED) ? bit : 0
    return Object.entries(BUTTONS).reduce(
        (bits, [index, bit]) => (buttons[Number(index)]?.pressed ? bits | bit : bits),
        way(-x, Left) | way(x, Right) | way(-y, Up) | way(y, Down),
    )
}

/** Passes game controllers on as `PadButton`s, which the firmware takes as it does a stick of its own. */
export function watchGamepads(onChange: (buttons: number) => void): void {
    let held = 0
    let timer: ReturnType<typeof setInterval> | undefined
    function poll(): void {
        const now = navigator
            .getGamepads()
            .reduce((bits, pad) => (pad ? bits | read(pad, held) : bits), 0)
        if (now !== held) onChange((held = now) | PadButton.HasFourButtons)
    }
    addEventListener("gamepadconnected", () => (timer ??= setInterval(poll, POLL_MILLIS)))
}
