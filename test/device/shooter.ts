import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { createField, SHOOT, Tile, Way, WIDTH } from "../../src/games/shooter/field"

/** By `Tile`. */
const LETTERS = ".-|*#E@!"
const COLUMNS = 7

/** Plays one turn in the top left corner of a map, given in rows of seven, and draws that again. */
function turn(rows: string, action: number) {
    const field = createField(1, 0)
    const tileOf = (i: number) => (1 + Math.idiv(i, COLUMNS + 1)) * WIDTH + 1 + (i % (COLUMNS + 1))
    for (let i = 0; i < rows.length; i++) {
        if (rows[i] !== " ") field.tiles[tileOf(i)] = LETTERS.indexOf(rows[i])
    }
    field.player = field.tiles.indexOf(Tile.Player)
    if (!field.takeTurn(action)) return "refused"
    let after = ""
    for (let i = 0; i < rows.length; i++)
        after += rows[i] === " " ? " " : LETTERS[field.tiles[tileOf(i)]]
    return field.lost ? `${after} lost` : after
}

describe("shooter", () => {
    test("refuses a step into the border or an obstacle", () => {
        expect(turn("@#....E", Way.Up)).toBe("refused")
        expect(turn("@#....E", Way.Right)).toBe("refused")
    })

    test("a shot kills the first enemy in line, and stops at an obstacle", () => {
        expect(turn("@..E..E", SHOOT + Way.Right)).toBe("@--*.E.")
        expect(turn("@.#...E", SHOOT + Way.Right)).toBe("@-#..E.")
    })

    test("an enemy takes the first way of up, right, down, left that brings it closer", () => {
        expect(turn("@...... ....... ....E..", SHOOT + Way.Up)).toBe("@...... ....E.. .......")
        expect(turn("E...... ....... ....@..", SHOOT + Way.Down)).toBe(".E..... ....... ....@..")
        expect(turn("....E.. ....... @......", SHOOT + Way.Left)).toBe("....... ....E.. @......")
        expect(turn("....E.. ....#.. @......", SHOOT + Way.Left)).toBe("...E... ....#.. @......")
        expect(turn("@..#E..", SHOOT + Way.Up)).toBe("@..#E..")
    })

    test("enemies move in reading order", () => {
        expect(turn("@...EE.", SHOOT + Way.Up)).toBe("@..EE..")
        expect(turn(".EE...@", SHOOT + Way.Up)).toBe(".E.E..@")
    })

    test("an enemy beside the player attacks at once, but not across a corner", () => {
        expect(turn("@.E...E", SHOOT + Way.Up)).toBe("@!....E lost")
        expect(turn("@.E...E", Way.Right)).toBe(".@!...E lost")
        expect(turn("@#..... ..E....", SHOOT + Way.Up)).toBe("@#E.... .......")
        expect(turn("@##.... ..E....", SHOOT + Way.Up)).toBe("@##.... .E.....")
    })

    test("a map does not depend on how its dealing is sliced", async () => {
        const sliced = createField(10, 7)
        const whole = createField(10, 7)
        while (!sliced.deal(3)) await ds.sleep(1)
        whole.deal(1000)
        expect(sliced.tiles.toString("hex")).toBe(whole.tiles.toString("hex"))
    })
})
