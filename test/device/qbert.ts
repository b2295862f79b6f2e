import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { CLASSIC } from "../../src/games/qbert/classic"
import { createEnemies, distance, Enemies } from "../../src/games/qbert/enemies"
import { Direction, Kind } from "../../src/games/qbert/pyramid"
import { NEIGHBOUR, ROW } from "../../src/games/qbert/pyramid.packed"
import { createQbert } from "../../src/games/qbert/rules"
import { Move, Phase } from "../../src/games/qbert/state"
import { Random } from "../../src/games/random"
import { bits, setUp } from "./fakes"

const ROUND = CLASSIC.round(0)
const SQUARES = 21

function count(enemies: Enemies, kind: Kind) {
    let found = 0
    for (let square = 0; square < SQUARES; square++) if (enemies.onCube[square] === kind) found++
    return found
}

describe("Q*bert", () => {
    test("a tick is 50 ms shorter each level, down to 50 ms", () => {
        expect([1, 2, 9, 10, 11, 40].map(level => CLASSIC.round(level - 1).hopMillis).join()).toBe(
            "500,450,100,50,50,50",
        )
    })

    test("a hop has something to show, and one that is kept for the next tick has not", () => {
        const play = createQbert(CLASSIC, setUp(1), 1, undefined)
        expect(play.act(Direction.DownLeft, 10)).toBe(true)
        expect(play.act(Direction.DownLeft, 20)).toBe(false)
        expect([play.q, play.due].join()).toBe("1,500")
    })

    test("each hop has an opposite, and covers a distance of one", () => {
        for (let square = 0; square < SQUARES; square++) {
            for (let way = 0; way < 4; way++) {
                const next = NEIGHBOUR[square * Direction.Count + way]
                if (next >= SQUARES) continue
                expect(NEIGHBOUR[next * Direction.Count + (way ^ 2)]).toBe(square)
                expect(distance(square, next)).toBe(1)
            }
        }
    })

    test("the first enemy is a snake ball one time in four, on either side", async () => {
        let snakes = 0
        let left = 0
        for (let seed = 0; seed < 400; seed++) {
            const enemies = createEnemies(CLASSIC, new Random(seed))
            enemies.holdUntil(0)
            enemies.move(0, 0, ROUND)
            snakes += count(enemies, Kind.SnakeBall)
            if (enemies.occupied === 2) left++
            await ds.sleep(1)
        }
        expect(snakes > 75 && snakes < 125).toBe(true)
        expect(left > 170 && left < 230).toBe(true)
    })

    test("property: the snake closes in by one hop a turn, wherever Q is", async () => {
        const random = new Random(3)
        const enemies = createEnemies(CLASSIC, random)
        enemies.holdUntil(0)
        let chases = 0
        for (let turn = 0; turn < 300; turn++) {
            const from = enemies.onCube.indexOf(Kind.Snake)
            const q = (from + 1 + random.below(SQUARES - 1)) % SQUARES
            enemies.move(enemies.due, q, ROUND)
            if (from >= 0) {
                const to = enemies.onCube.indexOf(Kind.Snake)
                expect(to < SQUARES && distance(from, to) === 1).toBe(true)
                expect(distance(to, q)).toBe(distance(from, q) - 1)
                chases++
            }
            await ds.sleep(1)
        }
        expect(chases > 250).toBe(true)
    })

    test("property: random play keeps every invariant", async () => {
        let lost = 0
        for (let seed = 0; seed < 6; seed++) {
            const play = createQbert(CLASSIC, setUp(seed), 1, undefined)
            const random = new Random(seed + 100)
            let now = 0
            while (!play.over) {
                const way = random.below(4)
                if (NEIGHBOUR[play.q * Direction.Count + way] < SQUARES || random.below(20) === 0)
                    play.act(way, now)
                if (play.over) break
                const squares = bits(play.cleared)
                const bonus = squares === SQUARES ? 100 : 0
                expect(play.score).toBe(310 * (play.level - 1) + 10 * squares + bonus)
                expect(play.due > now).toBe(true)
                now = play.due
                play.advance(now)
                const enemies = play.enemies
                expect(ROW[play.q] < 6).toBe(true)
                const killers = play.move === Move.Hit ? 1 << play.q : 0
                expect(enemies.occupied & (1 << play.q)).toBe(killers)
                expect(count(enemies, Kind.Ball) <= 2).toBe(true)
                expect(count(enemies, Kind.SnakeBall) + count(enemies, Kind.Snake) <= 1).toBe(true)
                expect(play.phase === Phase.Play || enemies.occupied === killers).toBe(true)
                await ds.sleep(1)
            }
            expect(play.lives === 0 || now === 120000).toBe(true)
            lost += 4 - play.lives
        }
        expect(lost > 6).toBe(true)
    })

    test("a last hop onto an enemy is cursed where it happens, and then the next level comes", () => {
        const play = createQbert(CLASSIC, setUp(1), 1, undefined)
        while (play.enemies.occupied === 0) play.advance(play.due)
        const square = play.enemies.occupied === 2 ? 1 : 2
        const state = () => [play.level, play.lives, play.score, play.q].join()
        play.cleared = (1 << SQUARES) - 1 - (1 << square)
        play.act(square === 1 ? Direction.DownLeft : Direction.DownRight, 2600)
        expect(`${state()} ${play.move === Move.Hit}`).toBe(`1,3,110,${square} true`)
        while (play.phase === Phase.Curse) play.advance(play.due)
        expect(`${state()} ${play.cleared} ${play.enemies.occupied}`).toBe("2,3,110,0 0 0")
    })

    test("late ticks do not stretch the two minutes", () => {
        const play = createQbert(CLASSIC, setUp(1), 1, undefined)
        play.advance(119999)
        expect(play.over).toBe(false)
        play.advance(120000)
        expect(play.over).toBe(true)
        expect(play.score).toBe(100)
    })
})
