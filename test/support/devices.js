// What a player can hold. Each device has its inputs by name, and the ways in which they go wrong.
import { loadCatalogue } from "../../dist/firmware.js"
import { PadButton } from "../../src/cabinet/protocol.ts"
import { Key } from "../../src/input/keys.ts"
import { Mode } from "../../src/shell/mode.ts"

/** Every way of pressing takes this long, so that boards which were pressed differently keep in step. */
const PRESS_MILLIS = 2500
const TAP_MILLIS = 100

/** Does each `[millis, step]` at its time. */
async function perform(board, steps) {
    let now = 0
    for (const [at, step] of [...steps, [PRESS_MILLIS, () => {}]]) {
        await board.advance(at - now)
        now = at
        step()
    }
}

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i))

const KEYS = {
    ...Object.fromEntries([..."ghmnptxy2"].map(key => [key, key])),
    Enter: "\r",
    space: " ",
    Backspace: "\b",
    arrows: "\x1b[B",
}

/** When a terminal sends the key. */
const TYPINGS = {
    once: [0],
    doubled: [0, 250],
    held: [0, ...times(45, i => 500 + 33 * i)],
    "held on a slow keyboard": [0, ...times(12, i => 900 + 90 * i)],
}

const keyboard = {
    inputs: () => Object.keys(KEYS),
    slips: Object.keys(TYPINGS).slice(1),
    pickUp() {},
    press: (board, input, how = "once") =>
        perform(
            board,
            TYPINGS[how].map(at => [at, () => board.type(KEYS[input])]),
        ),
}

/** The page's buttons for the shell, and the picture itself. */
function tapsOn({ client }) {
    const { mode, situation } = client.state
    const buttons = loadCatalogue()
        .buttons[mode].filter(it => (situation & (it.when | it.unless)) === it.when)
        .map(({ name, key }) => [name, key])
    return { ...Object.fromEntries(buttons), tap: mode === Mode.Title ? Key.Row : Key.None }
}

const touch = {
    inputs: board => Object.keys(tapsOn(board)),
    slips: ["doubled"],
    pickUp: board => perform(board, [[0, () => board.client.tap(Key.None)]]),
    press(board, input, how = "once") {
        const key = tapsOn(board)[input]
        // The second tap lands on whatever is there by then.
        const again = () => Object.values(tapsOn(board)).forEach(it => board.client.tap(it))
        return perform(board, [
            [0, () => board.client.tap(key)],
            [250, how === "doubled" ? again : () => {}],
        ])
    },
}

/** When a pad's button goes down and up. */
const PUSHES = {
    once: [0, TAP_MILLIS],
    doubled: [0, TAP_MILLIS, 200, 200 + TAP_MILLIS],
    held: [0, 2000],
}

/** `facts` are the `PadButton`s that describe it. Its input "idle" does next to nothing. */
function pad(facts, inputs) {
    const press = (board, input, how = input === "hold" ? "held" : "once") =>
        perform(
            board,
            PUSHES[how].map((at, i) => [
                at,
                () => board.client.pad(facts | (i % 2 ? 0 : inputs[input])),
            ]),
        )
    return {
        inputs: () => Object.keys(inputs).filter(name => name !== "hold"),
        slips: Object.keys(PUSHES).slice(1),
        pickUp: board => press(board, "idle"),
        press,
    }
}

const { A, B, X, Y, Menu, Select, Down, HasFourButtons, IsDiagonal, IsCorners, IsColumn } =
    PadButton
const STICK = { A, B, Menu, stick: Down, idle: X }

export const DEVICES = {
    "a keyboard": keyboard,
    "a finger": touch,
    "a stick": pad(0, STICK),
    "a stick at 45 degrees": pad(IsDiagonal, STICK),
    "a game controller": pad(HasFourButtons, STICK),
    "a column of buttons": pad(HasFourButtons | IsColumn, {
        A,
        B,
        "stick-click": Select,
        stick: Down,
        idle: X,
    }),
    "four corners": pad(IsCorners, { A, B, X, Y, "X+Y": X | Y, idle: X | Y, hold: X | Y }),
}
