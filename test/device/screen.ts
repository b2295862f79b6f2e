import { describe, expect, test } from "@devicescript/test"
import { at, createScreen, HERE, Ink, Paper, Screen } from "../../src/terminal/screen"

function drawn(colour: boolean, draw: (screen: Screen) => void) {
    let sent = ""
    draw(createScreen({ add: text => (sent += text), isBusy: () => false }, colour, () => {}))
    return sent
}

describe("screen", () => {
    test("sends a pen only when it changes, and none for a blank", () => {
        const sent = drawn(true, screen => {
            screen.put(at(2, 30), Ink.Red | Paper.Blue, "a")
            screen.put(HERE, Ink.Red, "b")
            screen.put(HERE, Ink.None, " ")
            screen.put(HERE, Ink.Red, "c")
        })
        expect(sent).toBe("\x1b[2;30H\x1b[91;44ma\x1b[;31mb c")
    })

    test("sends no pen in the plain theme", () => {
        expect(drawn(false, screen => screen.put(HERE, Ink.Red | Paper.Blue, "a"))).toBe("a")
    })
})
