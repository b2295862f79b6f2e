import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { ARCADE } from "../../src/games/arcade/ruleset"
import { createEnemies } from "../../src/games/qbert/enemies"
import { Tune } from "../../src/games/qbert/game.packed"
import { Direction, Kind } from "../../src/games/qbert/pyramid"
import { PLACE, ROW } from "../../src/games/qbert/pyramid.packed"
import { createQbert } from "../../src/games/qbert/rules"
import { Phase, Qbert } from "../../src/games/qbert/state"
import { Random } from "../../src/games/random"
import { bits, setUp } from "./fakes"

const ALL_CUBES = (1 << 28) - 1
let now = 0
let lastTune = -1

function atLevel(level: number, players = 1) {
    now = 0
    const setup = { ...setUp(1, level), sound: (tune: number) => (lastTune = tune) }
    return createQbert(ARCADE, setup, players, undefined)
}

/** Puts Q on top with no enemy about, and hops down-left. */
function hopFromTop(play: Qbert) {
    play.enemies.sweep()
    play.q = 0
    play.act(Direction.DownLeft, (now += 1000))
}

function finishAct(play: Qbert) {
    while (play.phase !== Phase.Play) play.advance(play.due)
}

describe("Q*bert Arcade", () => {
    test("each level has its own way of colouring a cube, worth 15 a step and 25 at the target", async () => {
        const levels: string[] = []
        for (const level of [1, 2, 3, 4, 5, 9]) {
            const play = atLevel(level)
            let shades = ""
            for (let hop = 0; hop < 4; hop++) {
                hopFromTop(play)
                shades += play.cleared !== 0 ? "T" : play.halfway !== 0 ? "h" : "/"
            }
            levels.push(`${shades}${play.score}`)
            await ds.sleep(1)
        }
        expect(levels.join(" ")).toBe("TTTT25 hTTT40 T/T/50 hThT65 hT/h55 hT/h55")
    })

    test("rounds quicken to a human pace, four to a level, and their bonus rises to 5,000", () => {
        const rounds = [0, 1, 3, 4, 16, 17, 99].map(index => {
            const round = ARCADE.round(index)
            return `${round.level}:${round.hopMillis}:${round.bonus}`
        })
        expect(rounds.join(" ")).toBe(
            "1:300:1000 1:300:1250 1:300:1750 2:290:2000 5:240:5000 5:240:5000 25:240:5000",
        )
    })

    test("a finished round pays its bonus and 50 an unused disc, and the next starts afresh", () => {
        const play = atLevel(1)
        play.cleared = ALL_CUBES ^ 2
        hopFromTop(play)
        expect(play.score).toBe(25 + 1000 + 2 * 50)
        finishAct(play)
        expect([play.roundIndex, play.level, play.cleared, play.halfway, play.q].join()).toBe(
            "1,1,0,0,0",
        )
    })

    test("there are two discs at level 1, and seven at level 5", () => {
        const counts = [0, 4, 8, 12, 16].map(index => bits(ARCADE.round(index).discs))
        expect(counts.join()).toBe("2,3,4,6,7")
    })

    test("a life comes at 8,000 and every 14,000 after", () => {
        const play = atLevel(1)
        const lives: number[] = []
        for (const score of [7974, 7975, 21974, 21975, 35975]) {
            play.score = score
            play.cleared = 0
            hopFromTop(play)
            lives.push(play.lives)
        }
        expect(lives.join()).toBe("4,5,5,6,7")
        expect(lastTune).toBe(Tune.ExtraLife)
    })

    test("a snake that is far behind stays when Q takes a disc", async () => {
        const play = atLevel(1)
        while (play.enemies.onCube.indexOf(Kind.Snake) < 0) {
            play.enemies.move(play.enemies.due, 0, play.round)
            await ds.sleep(1)
        }
        const snake = play.enemies.onCube.indexOf(Kind.Snake)
        play.q = PLACE[snake] > 3 ? 10 : 14
        play.act(play.q === 10 ? Direction.UpLeft : Direction.UpRight, 0)
        expect(play.phase).toBe(Phase.Ride)
        expect(`${play.score} ${play.enemies.onCube.indexOf(Kind.Snake)}`).toBe(`0 ${snake}`)
    })

    test("property: walkers enter at the bottom corners and only move across or up", async () => {
        const enemies = createEnemies(ARCADE, new Random(1))
        enemies.holdUntil(0)
        const before = [-1, -1]
        let steps = 0
        for (let turn = 0; turn < 400; turn++) {
            enemies.move(enemies.due, 0, ARCADE.round(2))
            for (let side = 0; side < 2; side++) {
                const from = before[side]
                const to = enemies.onCube.indexOf(Kind.LeftWalker + side)
                before[side] = to
                if (from < 0 || to < 0 || to === from || to === 21 + 6 * side) continue
                const columns = 2 * (PLACE[to] - PLACE[from]) - (ROW[to] - ROW[from])
                expect(ROW[to] <= ROW[from] && columns * (1 - 2 * side) > 0).toBe(true)
                steps++
            }
            await ds.sleep(1)
        }
        expect(steps > 50).toBe(true)
    })
})
