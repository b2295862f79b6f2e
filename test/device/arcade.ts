import * as ds from "@devicescript/core"
import { describe, expect, test } from "@devicescript/test"
import { ARCADE } from "../../src/games/arcade/ruleset"
import { createEnemies } from "../../src/games/qbert/enemies"
import { Tune } from "../../src/games/qbert/game.packed"
import { Direction, Kind } from "../../src/games/qbert/pyramid"
import { PLACE, ROW } from "../../src/games/qbert/pyramid.packed"
import { createQbert } from "../../src/games/qbert/rules"
import { noticeOf, Phase, Qbert, rivalOf } from "../../src/games/qbert/state"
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

/** What has been announced since the last hop. */
let notices: string[] = []

/** Lets all interludes pass. */
async function playOn(play: Qbert) {
    notices = []
    while (play.phase !== Phase.Play && !play.over) {
        if (!notices.includes(noticeOf(play))) notices.push(noticeOf(play))
        now = play.due
        play.advance(now)
        await ds.sleep(1)
    }
}

async function forTwo(level: number) {
    const play = atLevel(level, 2)
    await playOn(play)
    return play
}

async function hop(play: Qbert, from: number, way: Direction) {
    play.q = from
    now += 300
    play.act(way, now)
    await playOn(play)
}

async function fallOff(play: Qbert) {
    await hop(play, 0, Direction.UpLeft)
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

    test("a finished round pays its bonus and 50 an unused disc, and the next starts afresh", async () => {
        const play = atLevel(1)
        play.cleared = ALL_CUBES ^ 2
        hopFromTop(play)
        expect(play.score).toBe(25 + 1000 + 2 * 50)
        await playOn(play)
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

describe("two players", () => {
    test("take turns at each lost life, and the game ends with the eighth", async () => {
        const play = await forTwo(1)
        const turns: string[] = []
        while (!play.over && turns.length < 10) {
            turns.push(`${play.player + 1}:${play.lives}`)
            await fallOff(play)
        }
        expect(turns.join(" ")).toBe("1:4 2:4 1:3 2:3 1:2 2:2 1:1 2:1")
    })

    test("one who is out is named, and the other plays all lives that are left", async () => {
        const play = await forTwo(1)
        play.lives = 1
        await fallOff(play)
        expect(notices.join()).toBe("FELL OFF!,PLAYER 1 OUT,PLAYER 2")
        expect(rivalOf(play)).toBe("P1 0 OUT")
        for (let lives = 4; lives > 0; lives--) {
            expect(`${play.player} ${play.lives} ${play.over}`).toBe(`1 ${lives} false`)
            await fallOff(play)
        }
        expect(play.over).toBe(true)
    })

    test("each has their own round, cubes, halfway cubes, discs and score", async () => {
        const play = await forTwo(2)
        const standing = () =>
            [play.roundIndex, bits(play.cleared), bits(play.halfway), bits(play.discs)].join()
        play.cleared = ALL_CUBES ^ 2
        play.halfway = 2
        await hop(play, 0, Direction.DownLeft)
        await hop(play, 0, Direction.DownLeft)
        await hop(play, 0, Direction.DownLeft)
        await hop(play, 15, Direction.UpLeft)
        const { score } = play
        expect(standing()).toBe("5,1,1,2")

        await fallOff(play)
        expect(`${standing()} ${play.score} ${play.round.bonus}`).toBe("4,0,0,3 0 2000")
        await hop(play, 0, Direction.DownRight)
        await fallOff(play)
        expect(`${standing()} ${play.score} ${play.round.bonus}`).toBe(`5,1,1,2 ${score} 2250`)
        expect(play.scores?.join()).toBe(`${score},15`)
    })

    test("each earns their own life at 8,000", async () => {
        const play = await forTwo(1)
        for (let player = 0; player < 2; player++) {
            play.score = 7990
            await hop(play, 0, Direction.DownLeft)
            expect(play.lives).toBe(5)
            await fallOff(play)
        }
    })

    test("one who is caught goes on from that cube", async () => {
        const play = await forTwo(1)
        await hop(play, 0, Direction.DownLeft)
        while (play.phase === Phase.Play) {
            play.advance(play.due)
            await ds.sleep(1)
        }
        await playOn(play)
        expect(`${play.player} ${play.q}`).toBe("1 0")
        await fallOff(play)
        expect(`${play.player} ${play.q}`).toBe("0 1")
    })
})
