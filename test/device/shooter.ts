import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { NEVER } from "../../src/common/time"
import { isDeadly } from "../../src/games/shooter/danger"
import { createField, Field, HEIGHT, SHOOT, Tile, Way, WIDTH } from "../../src/games/shooter/field"
import { Action } from "../../src/games/shooter/game.packed"
import { createShooter, Phase } from "../../src/games/shooter/rules"
import { setUp } from "./fakes"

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

/** A game whose first map has only the player, and one enemy that is walled in unless it is `open`. */
async function withOneEnemy(open: boolean) {
    const play = createShooter(setUp(1))
    while (play.phase !== Phase.Playing) {
        play.advance(play.due)
        await ds.sleep(1)
    }
    const field = play.field as Field
    field.tiles.fillAt(WIDTH + 1, WIDTH - 2, Tile.Floor)
    field.tiles.fillAt(2 * WIDTH, (HEIGHT - 2) * WIDTH, Tile.Wall)
    field.player = WIDTH + 1
    field.tiles[field.player] = Tile.Player
    field.tiles[open ? WIDTH + 9 : 5 * WIDTH + 5] = Tile.Enemy
    field.enemies = 1
    return play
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

    test("a square is deadly if an enemy can get next to it, which a wall prevents", () => {
        const tiles = createField(1, 0).tiles
        const square = 5 * WIDTH + 5
        tiles[square + 2] = Tile.Enemy
        expect([isDeadly(tiles, square), isDeadly(tiles, square - 1)].join()).toBe("true,false")
        tiles[square + 1] = Tile.Wall
        expect(isDeadly(tiles, square)).toBe(false)
    })

    test("a map that takes over twice its par has no bonus, and costs nothing", async () => {
        const play = await withOneEnemy(true)
        play.turns = 2 * play.par + 5
        play.act(Action.FireRight, 1000)
        play.advance(1000)
        expect(`${play.phase === Phase.Cleared} ${play.score}`).toBe("true 10")
    })

    test("only a cleared map can be left", async () => {
        const play = await withOneEnemy(false)
        play.act(Action.NextLevel, 1000)
        expect(play.level).toBe(1)
    })

    test("256 keys may be typed ahead", async () => {
        const play = await withOneEnemy(false)
        for (let key = 0; key < 300; key++) play.act(Action.FireUp, 1000)
        while (play.due !== NEVER) {
            play.advance(play.due)
            await ds.sleep(1)
        }
        expect(play.turns).toBe(256)
    })

    test("a map does not depend on how its dealing is sliced", async () => {
        const sliced = createField(10, 7)
        const whole = createField(10, 7)
        while (!sliced.deal(3)) await ds.sleep(1)
        whole.deal(1000)
        expect(sliced.tiles.toString("hex")).toBe(whole.tiles.toString("hex"))
    })
})
