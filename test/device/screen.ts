import { describe, expect, test } from "@devicescript/test"
import { at, CAPACITY, createScreen, HERE, Ink, Paper, Screen } from "../../src/terminal/screen"

function cleared(colour: boolean) {
    const screen = createScreen()
    screen.clear(colour)
    screen.startSlice(CAPACITY)
    return screen
}

function unsent(screen: Screen) {
    return screen.bytes.slice(0, screen.drawn()).toString()
}

describe("screen", () => {
    test("sends only the half of a pen that changes", () => {
        const screen = cleared(true)
        screen.put(at(2, 30), Ink.Red | Paper.Blue, "a")
        screen.put(HERE, Ink.Red, "b")
        screen.put(HERE, Ink.None, " ")
        screen.put(HERE, Ink.Green, "c")
        expect(unsent(screen)).toBe("\x1b[2;30H\x1b[31;44ma\x1b[40mb \x1b[32mc")
    })

    test("sends no pen in the plain theme", () => {
        const screen = cleared(false)
        screen.put(HERE, Ink.Red | Paper.Blue, "a")
        expect(unsent(screen)).toBe("a")
    })
})
