// Every mode against every key that has an action, and one that has none.
import assert from "node:assert/strict"
import { test } from "node:test"
import { PadButton } from "../../src/cabinet/protocol.ts"
import { Mode } from "../../src/shell/mode.ts"
import { inMode } from "../support/modes.js"

const KEYS = {
    Enter: "\r",
    Space: " ",
    Up: "\x1b[A",
    Down: "\x1b[B",
    Right: "\x1b[C",
    Left: "\x1b[D",
    Erase: "\b",
}

/** Each mode is the first four letters of its name, and a dot stays. A, B and Menu are a pad's. */
const TABLE = `
         g    m    h    p    y    n    t    2    x    Enter Space Up   Down Left Right Erase A    B    Menu button
Title    Play .    Scor .    .    .    .    .    .    Play  Off   .    .    .    .     .     Play .    .    .
Demo     Play Titl Scor Titl Titl Titl Titl Titl Titl Play  Off   Titl Titl Titl Titl  Titl  Play Titl Titl Titl
Resting  Play Titl Scor Titl Titl Titl Titl Titl Titl Titl  Off   Titl Titl Titl Titl  Titl  Titl Titl Titl Titl
Playing  Aski Aski .    Paus .    .    .    .    .    .     Aski  .    .    .    .     .     .    Paus Paus Paus
Paused   .    .    .    Play .    .    .    .    .    .     .     .    .    .    .     Aski  Play Aski Play Play
Asking   .    .    .    Play Titl Play .    .    .    .     .     .    .    .    .     .     Titl Play Play Play
Alarm    Over Over Over Over Over Over Over Over Over Over  Over  Over Over Over Over  Over  Over Over Over Over
Over     Play Titl Sign Sign Sign Sign Sign .    Sign Sign  Off   .    .    .    .     .     Sign Titl .    .
Signing  .    .    .    .    .    .    .    .    .    Scor  .     .    .    .    .     .     .    .    .    .
Scores   Play Titl Titl .    .    .    .    .    .    .     Off   .    .    .    .     .     .    Titl .    .
Off      Titl Titl Titl Titl Titl Titl Titl Titl Titl Titl  Titl  Titl Titl Titl Titl  Titl  Titl Titl Titl Titl`

function give(board, input) {
    if (input === "button") board.press("pause")
    else if (/^(A|B|Menu)$/.test(input))
        [PadButton[input], 0].forEach(bits => board.client.pad(bits))
    else board.type(KEYS[input] ?? input)
}

const [inputs, ...rows] = TABLE.trim()
    .split("\n")
    .map(line => line.trim().split(/ +/))

test("the table has every mode", () => {
    assert.deepEqual(
        rows.map(([name]) => Mode[name]),
        Object.values(Mode).filter(Number.isInteger),
    )
})

for (const [name, ...expected] of rows) {
    test(name, async () => {
        const reached = []
        for (const input of inputs) {
            const board = await inMode(name)
            give(board, input)
            await board.advance(300)
            const now = Mode[board.client.state.mode]
            reached.push(`${input}:${now === name ? "." : now.slice(0, 4)}`)
        }
        assert.deepEqual(
            reached,
            expected.map((it, i) => `${inputs[i]}:${it}`),
        )
    })
}
